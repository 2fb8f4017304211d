package pp10.debugger.breakpoints;

import java.util.OptionalInt;

/**
 * A breakpoint on a line, or on one of a line's instructions. It keeps the text in which its line was counted, so it can
 * be found in any other version of the file: the editor's, the last that compiled, or that of an older run.
 *
 * @param file the source; for code that has none, the name of its unit, or empty
 * @param line from 1; or 0 for code with no source
 * @param instruction {@link #WHOLE_LINE}, or an index among the line's instructions; with no source, among the unit's
 * @param condition empty if there is none
 */
public record Breakpoint(String file, TextVersion text, int line, int instruction, String condition) {
    public static final int WHOLE_LINE = -1;

    public boolean isOnLine() {
        return instruction == WHOLE_LINE;
    }

    public Breakpoint withCondition(String newCondition) {
        return new Breakpoint(file, text, line, instruction, newCondition.strip());
    }

    /** Its line in another version of its file; empty if the line is not there. */
    public OptionalInt lineIn(TextVersion other) {
        return other.lineOf(text, line);
    }

    Breakpoint at(String newFile, TextVersion newText, int newLine) {
        return new Breakpoint(newFile, newText, newLine, instruction, condition);
    }
}
