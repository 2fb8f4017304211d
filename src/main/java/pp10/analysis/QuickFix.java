package pp10.analysis;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pp10.source.Message;

/** One way to mend an error: edits to make, or else a file to create. */
public record QuickFix(Message title, List<Replacement> edits, Optional<NewFile> newFile) {
    /** A file that does not exist yet. */
    public record NewFile(Path path, String text) {}

    static QuickFix of(Message title, List<Replacement> edits) {
        return new QuickFix(title, edits, Optional.empty());
    }
}
