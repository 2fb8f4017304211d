package pp10.vm;

import java.util.OptionalLong;
import pp10.source.Code;
import pp10.source.Message;

/** A check of the machine failed. It is thrown before the instruction has changed anything. */
public final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Code code;
    private final transient Message reason;
    private final transient OptionalLong address;

    Fault(Code code, Message reason) {
        this(code, reason, OptionalLong.empty());
    }

    Fault(Code code, Message reason, OptionalLong address) {
        // A Java stack trace would say nothing about the P-Code program, and costs time.
        super(code.toString(), null, false, false);
        this.code = code;
        this.reason = reason;
        this.address = address;
    }

    public Code code() {
        return code;
    }

    public Message reason() {
        return reason;
    }

    /** The cell that was read, for an undefined value. */
    public OptionalLong address() {
        return address;
    }
}
