package pp10.project;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import pp10.compiler.syntax.Lexer;
import pp10.compiler.syntax.TokenKind;
import pp10.object.UnitKind;
import pp10.source.Code;
import pp10.source.Diagnostic;
import pp10.source.Names;

/**
 * What grading overlooks in a submission, since it cannot change what the program does. Anywhere else these are errors:
 * there the author is at hand to mend them.
 */
final class Leniency {
    /** What a decoder puts in place of a byte that it cannot read. */
    private static final char UNREADABLE = '\uFFFD';

    private static final Pattern BACKUP_FOLDER = Pattern.compile("(?i)backups?|old|sauvegardes?|anciens?");

    private Leniency() {}

    /** A source is sound if the only bytes that are not in its encoding stand in comments. */
    static InputFile excuseComments(InputFile file) {
        Diagnostic problem = file.problem();
        boolean isExcused = problem != null
                && problem.code() == Code.BAD_ENCODING
                && file.kind() == FileKind.SOURCE
                && words(file).noneMatch(word -> word.indexOf(UNREADABLE) >= 0);
        return isExcused ? InputFile.of(file.path(), file.text()) : file;
    }

    /**
     * Leaves out each backup of a unit, and all but one of the files that hold the same code.
     *
     * @param paths has the {@code files}, and also those that do not look like sources but may be broken ones
     */
    static List<InputFile> withoutSpares(List<InputFile> files, List<Path> paths, Path folder) {
        Predicate<InputFile> isBackup = file -> isBackup(folder.relativize(file.path()));
        Predicate<InputFile> isSuperseded = supersededBy(
                paths.stream()
                        .filter(path -> !isBackup(folder.relativize(path)))
                        .toList(),
                files.stream().filter(isBackup.negate()).toList());
        Set<Path> kept = files.stream()
                .filter(isBackup.and(isSuperseded).negate())
                .collect(Collectors.groupingBy(Leniency::role))
                .values()
                .stream()
                .flatMap(rivals -> originals(rivals, isBackup))
                .map(InputFile::path)
                .collect(Collectors.toCollection(HashSet::new));
        // An object would bring back the source that it lies beside.
        files.stream()
                .filter(file -> file.kind().isUnitText() && !kept.contains(file.path()))
                .forEach(file -> kept.remove(file.path().resolveSibling(FileNames.stem(file.path()) + ".ppo")));
        return files.stream().filter(file -> kept.contains(file.path())).toList();
    }

    /** A file whose first line is wrong must be reported, not replaced by its backup: so its name counts too. */
    private static Predicate<InputFile> supersededBy(List<Path> paths, List<InputFile> files) {
        Set<String> names = paths.stream().map(Leniency::namesake).collect(Collectors.toSet());
        boolean mayHideProgram = files.stream()
                .anyMatch(file -> file.kind().isUnitText()
                        && BuiltFile.headerOf(file)
                                .filter(header -> !header.name().isEmpty())
                                .isEmpty());
        return backup -> names.contains(namesake(backup.path()))
                || BuiltFile.headerOf(backup)
                        .filter(header -> names.contains(Names.key(header.name()))
                                || (mayHideProgram && header.kind() == UnitKind.PROGRAM))
                        .isPresent();
    }

    /** A unit's source and its object go by one name. A library or an executable is another thing. */
    private static String namesake(Path path) {
        boolean isUnit = FileKind.ofName(path)
                .filter(kind -> kind.isLibrary() || kind.isLinked())
                .isEmpty();
        return Names.key(isUnit ? FileNames.stem(path) : FileNames.name(path));
    }

    /** Files are rivals if they are programs, hold the same module or, having no such header, have the same text. */
    private static String role(InputFile file) {
        return BuiltFile.headerOf(file)
                .map(header -> header.kind() == UnitKind.PROGRAM ? "program" : "module " + Names.key(header.name()))
                .orElse(file.text().text());
    }

    private static Stream<InputFile> originals(List<InputFile> rivals, Predicate<InputFile> isBackup) {
        if (rivals.size() == 1) {
            return rivals.stream();
        }
        List<InputFile> current = rivals.stream().filter(isBackup.negate()).toList();
        Set<List<String>> seen = new HashSet<>();
        // A copy's name is its original's with something added.
        return (current.isEmpty() ? rivals : current)
                .stream()
                        .sorted(Comparator.comparingInt(file -> file.name().length()))
                        .filter(file -> seen.add(words(file).toList()));
    }

    private static boolean isBackup(Path file) {
        return StreamSupport.stream(file.resolveSibling("").spliterator(), false)
                .anyMatch(folder -> BACKUP_FOLDER.matcher(folder.toString()).matches());
    }

    /** The tokens of a source but for its comments; the lines of any other file. */
    private static Stream<String> words(InputFile file) {
        String text = file.text().text();
        if (file.kind() != FileKind.SOURCE) {
            return text.lines();
        }
        Lexer lexer = new Lexer(text);
        return Stream.iterate(lexer.next(), token -> token.kind() != TokenKind.END_OF_TEXT, token -> lexer.next())
                .filter(token -> token.kind() != TokenKind.COMMENT || token.flaw() != null)
                .map(token -> text.substring(token.start(), token.end()));
    }
}
