package pp10.vm;

/**
 * A thread with a large stack, on which the fast tier keeps its full speed in deep recursion. A machine gives the same
 * results on any thread.
 */
public final class DeepThread extends Thread {
    /** Only the part that is used takes memory. */
    static final int STACK_BYTES = 256 << 20;

    /** It does not keep the process alive. */
    public DeepThread(Runnable task, String name) {
        super(null, task, name, STACK_BYTES);
        setDaemon(true);
    }
}
