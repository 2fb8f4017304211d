package pp10.cli;

import java.util.List;
import pp10.source.Code;
import pp10.source.Diagnostic;

/** The exit statuses. Scripts rely on them. */
final class ExitStatus {
    static final int DONE = 0;
    static final int ERRORS = 1;
    static final int WRONG_CALL = 2;
    static final int FAULT = 3;
    static final int LIMIT = 4;

    /** A fault in pp10 itself: EX_SOFTWARE in sysexits.h. */
    static final int INTERNAL_ERROR = 70;

    /** What a shell reports for a process whose reader has gone away. */
    static final int CLOSED_PIPE = 141;

    /** Not a status: the process lives on until its window closes. */
    static final int WINDOW_OPEN = -1;

    private ExitStatus() {}

    static int of(List<Diagnostic> diagnostics) {
        if (diagnostics.stream().anyMatch(diagnostic -> diagnostic.code() == Code.UNREADABLE_FILE)) {
            return WRONG_CALL;
        }
        return Diagnostic.anyError(diagnostics) ? ERRORS : DONE;
    }
}
