package pp10.cli;

import pp10.source.Message;

/** The command cannot do what it was asked, for a reason that lies in the call and not in a program. */
final class WrongCall extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    WrongCall(Message reason) {
        super(reason.key());
        this.reason = reason;
    }

    Message reason() {
        return reason;
    }
}
