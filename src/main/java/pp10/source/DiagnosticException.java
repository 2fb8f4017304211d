package pp10.source;

/** Ends the reading of a file that is of no use past its first error. */
public final class DiagnosticException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    public DiagnosticException(Code code, Place place, Message message) {
        this(Diagnostic.of(code, place, message));
    }

    public DiagnosticException(Diagnostic diagnostic) {
        super(diagnostic.toString());
        this.diagnostic = diagnostic;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
