package pp10.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import pp10.assembler.Listing;
import pp10.project.BuiltFile;
import pp10.project.FileKind;
import pp10.project.FileNames;
import pp10.project.InputFile;
import pp10.project.ProjectFile;
import pp10.project.SafeFiles;
import pp10.source.Message;
import pp10.source.SourceText;

/** Writes what a command has made, and never over a student's work. */
final class Outputs {
    private static final int HEAD = 4096;

    private Outputs() {}

    /** Refuses a target that is a source, or that is one of the files being read. */
    static void check(Console console, Path given, List<BuiltFile> inputs) {
        Path path = console.resolve(given);
        String name = FileNames.shown(given);
        if (Files.isDirectory(path)) {
            throw new WrongCall(Message.of("cli.output-is-folder", name));
        }
        if (!Files.isDirectory(path.resolveSibling("."))) {
            throw cannotWrite(given, new NoSuchFileException(name));
        }
        if (isSource(path)) {
            throw new WrongCall(Message.of("cli.output-is-source", name));
        }
        try {
            for (BuiltFile input : inputs) {
                if (Files.exists(path) && Files.exists(input.path()) && Files.isSameFile(path, input.path())) {
                    throw new WrongCall(Message.of("cli.output-is-input", name));
                }
            }
        } catch (IOException e) {
            throw cannotWrite(given, e);
        }
    }

    static void write(Console console, Path given, String text) {
        try {
            SafeFiles.write(console.resolve(given), text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw cannotWrite(given, e);
        }
    }

    private static boolean isSource(Path path) {
        if (FileKind.ofName(path).filter(FileKind::isUnitText).isPresent()
                || FileNames.name(path).equals(ProjectFile.NAME)) {
            return true;
        }
        if (!Files.isRegularFile(path) || opensLikeOurOutput(path)) {
            return false;
        }
        SourceText text = InputFile.read(path, "", StandardCharsets.UTF_8).text();
        // A source whose first line is broken opens like nothing, and is a source all the same.
        boolean mayBeBroken =
                FileNames.isPerhapsSource(path) && !text.text().isBlank() && !Listing.opensWithInstruction(text);
        return mayBeBroken
                || FileKind.of(path, text).filter(FileKind::isUnitText).isPresent();
    }

    /** An earlier output can be large, and its start is enough to tell. */
    private static boolean opensLikeOurOutput(Path path) {
        try {
            String head = new String(SafeFiles.head(path, HEAD), StandardCharsets.UTF_8);
            return FileKind.ofText(new SourceText("", head))
                    .filter(FileKind::isWrittenByUs)
                    .isPresent();
        } catch (IOException e) {
            return false;
        }
    }

    private static WrongCall cannotWrite(Path given, IOException failure) {
        return new WrongCall(Message.of("cli.cannot-write", FileNames.shown(given), SafeFiles.reason(failure)));
    }
}
