package pp10.workbench.files;

import java.nio.charset.Charset;
import java.nio.file.Path;

/**
 * Text that has not been saved.
 *
 * @param basis the digest of the version on disk that it was edited from
 */
public record Draft(Path file, Charset charset, String basis, String text) {}
