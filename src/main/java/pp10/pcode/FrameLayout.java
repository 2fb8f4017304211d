package pp10.pcode;

/**
 * The one calling convention. From the bottom up, a frame holds the result, the arguments in order, the static link if
 * the routine is nested, the return address, the saved FP, and the locals. These are offsets from FP.
 */
public final class FrameLayout {
    public static final int STATIC_LINK = -2;
    public static final int RETURN_ADDRESS = -1;

    /** A sub-block is not called, so this cell is also its link to the frame around it. */
    public static final int SAVED_FP = 0;

    public static final int FIRST_LOCAL = 1;

    private FrameLayout() {}
}
