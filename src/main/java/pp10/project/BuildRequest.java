package pp10.project;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pp10.linker.LinkOptions;

/**
 * What to build a project from, besides its files on disk.
 *
 * @param unsaved texts that stand in for their files, by absolute path
 * @param program the file to start from; if it is null, or is a module, the project decides
 * @param options an empty {@code order} leaves the order to the project
 * @param everyFile whether to build even the files that the program does not reach, as an editor wants
 * @param isOnlyTyped whether nothing but the unsaved texts has changed since the last build, so that no file is read again
 * @param betweenPasses runs between the compiler's passes, and may throw to give the build up
 */
public record BuildRequest(
        Map<Path, String> unsaved,
        @Nullable Path program,
        LinkOptions options,
        boolean everyFile,
        boolean isOnlyTyped,
        Runnable betweenPasses) {
    public BuildRequest {
        unsaved = Map.copyOf(unsaved);
    }

    public BuildRequest(Map<Path, String> unsaved, @Nullable Path program, LinkOptions options, boolean everyFile) {
        this(unsaved, program, options, everyFile, false, () -> {});
    }
}
