package pp10.workbench;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import pp10.project.Project;
import pp10.source.DiagnosticException;
import pp10.workbench.files.FolderListing;
import pp10.workbench.settings.Settings;
import pp10.workbench.settings.UserFolders;

/**
 * A project's folder, with what had to be read from the disk before it could be shown.
 *
 * @param state where its settings and journals are kept
 * @param listing as it was when the project was opened
 */
public record OpenProject(Project builder, Path state, Path trash, Settings settings, FolderListing listing) {
    /** Not for the event thread. */
    static OpenProject load(Path folder, UserFolders folders, Background background) throws IOException {
        FolderListing listing = FolderListing.of(folder);
        Path state = folders.stateOf(folder);
        return new OpenProject(
                new Project(folder, Path.of(""), listing.isDeep(), null),
                state,
                folders.trash(),
                new Settings(state.resolve("state.properties"), background.disk()),
                listing);
    }

    OpenProject with(FolderListing newer) {
        return new OpenProject(builder, state, trash, settings, newer);
    }

    public Path folder() {
        return builder.folder();
    }

    public String name() {
        return Objects.toString(folder().getFileName(), folder().toString());
    }

    /** As diagnostics call a file. */
    public String nameOf(Path file) {
        return builder.nameOf(file);
    }

    /** The encoding of its sources. It reads the project file, so it is not for the event thread. */
    public Charset encoding() {
        try {
            return builder.settings().encoding();
        } catch (DiagnosticException e) {
            return StandardCharsets.UTF_8;
        }
    }
}
