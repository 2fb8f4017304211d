package pp10.project;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pp10.assembler.Directive;
import pp10.assembler.Listing;
import pp10.compiler.Compiler;
import pp10.object.Format;
import pp10.object.format.ObjectReader;
import pp10.object.format.Words;
import pp10.pcode.Opcode;
import pp10.source.SourceText;

/** What a file holds. Its first word after any comments decides, because students name their files freely. */
public enum FileKind {
    SOURCE,
    ASSEMBLY,
    OBJECT,
    LIBRARY,
    SHARED,
    EXECUTABLE,
    LISTING;

    /** A line whose first word is that of a header, with the dot that assembly puts before it. */
    private static final Pattern HEADER = Pattern.compile("(?im)^[^\\p{L};#\\r\\n]*?(\\.?)(program|module)\\b");

    /** A line that only P-Code has. */
    private static final Pattern P_CODE = Pattern.compile("(?im)^[\\d:\\h]*(LD[AI]\\h+-?\\d|HLT\\b)");

    /** Those lines are looked for in this many characters. */
    private static final int HEAD = 4096;

    /** Whether people write this kind of file, as the text of one unit. */
    public boolean isUnitText() {
        return this == SOURCE || this == ASSEMBLY;
    }

    public boolean isLibrary() {
        return this == LIBRARY || this == SHARED;
    }

    /** Whether this kind of file runs as it is, with no link. */
    public boolean isLinked() {
        return this == EXECUTABLE || this == LISTING;
    }

    /**
     * What a file holds, if anything tells. Damage to the first line can make one kind open like another, so that word
     * is overruled where the rest of the file says otherwise.
     */
    public static Optional<FileKind> of(Path path, SourceText text) {
        Optional<FileKind> named = ofName(path);
        FileKind opening = ofText(text).orElse(null);
        String head = text.text().substring(0, Math.min(HEAD, text.text().length()));
        if (opening == null) {
            boolean isListing = named.isEmpty()
                    && P_CODE.matcher(head).find()
                    && !HEADER.matcher(head).find();
            return isListing ? Optional.of(LISTING) : named;
        }
        if (!opening.isWrittenByUs()
                && named.filter(FileKind::isWrittenByUs).isPresent()
                && ObjectReader.hasEndMark(text)) {
            return named;
        }
        if (opening != LISTING) {
            return Optional.of(opening);
        }
        Matcher header = HEADER.matcher(head);
        if (header.find()) {
            return Optional.of(header.group(1).isEmpty() ? SOURCE : ASSEMBLY);
        }
        return named.isPresent() && !Listing.opensWithInstruction(text) ? named : Optional.of(LISTING);
    }

    /** The kind that a text opens like, if it opens like any. */
    public static Optional<FileKind> ofText(SourceText text) {
        if (Compiler.header(text).isPresent()) {
            return Optional.of(SOURCE);
        }
        return Words.firstLine(text).flatMap(FileKind::ofFirstLine);
    }

    /** The kind that a file's name promises, for when its text is too broken to tell. */
    public static Optional<FileKind> ofName(Path path) {
        return Optional.ofNullable(
                switch (FileNames.extension(path)) {
                    case "pp" -> SOURCE;
                    case "pasm" -> ASSEMBLY;
                    case "ppo" -> OBJECT;
                    case "ppa" -> LIBRARY;
                    case "pps" -> SHARED;
                    case "ppx" -> EXECUTABLE;
                    case "pcode" -> LISTING;
                    default -> null;
                });
    }

    public boolean isWrittenByUs() {
        return !isUnitText() && this != LISTING;
    }

    private static Optional<FileKind> ofFirstLine(Words words) {
        Optional<Format> format = ObjectReader.formatOf(words);
        if (format.isPresent()) {
            return Optional.of(
                    switch (format.get()) {
                        case OBJECT -> OBJECT;
                        case LIBRARY -> LIBRARY;
                        case SHARED -> SHARED;
                        case EXECUTABLE -> EXECUTABLE;
                    });
        }
        if (Stream.of(Directive.values()).anyMatch(directive -> words.accept(directive.toString()))) {
            return Optional.of(ASSEMBLY);
        }
        boolean isCode = words.atNumber() || Stream.of(Opcode.values()).anyMatch(opcode -> words.accept(opcode.name()));
        return isCode ? Optional.of(LISTING) : Optional.empty();
    }
}
