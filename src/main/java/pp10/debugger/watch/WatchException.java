package pp10.debugger.watch;

import pp10.source.Message;

/** An expression has no value here. */
public final class WatchException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    WatchException(Message reason) {
        super(reason.key(), null, false, false);
        this.reason = reason;
    }

    public Message reason() {
        return reason;
    }
}
