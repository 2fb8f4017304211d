package pp10.vm.jit;

/**
 * A routine whose frame need not be in memory while it runs, since nothing that it calls is given an address in it. Its
 * return address, its locals and its operands stay in JVM locals, and are written only if it has to leave.
 *
 * @param passed the cells below its return address that it uses: arguments and result. These are in memory
 * @param height the cells above its return address
 * @param recursion the instructions that inlining its calls to itself would add
 */
record LightRoutine(int passed, int height, int recursion) {
    /** The position of the return address, when a routine is entered. */
    static final int RETURN_ADDRESS = -1;

    /** Beyond this, the JVM takes longer to compile the routine than the calls would have taken. */
    private static final int MOST_INLINED = 64;

    /** Inlined once, a recursive routine makes half as many calls of the JVM. */
    boolean inlinesItself(int regionLength) {
        return recursion > 0 && recursion <= Math.min(MOST_INLINED, regionLength / 2);
    }

    /** How many cells it keeps in JVM locals. */
    int cells(int regionLength) {
        return inlinesItself(regionLength) ? 2 * height : height;
    }

    /** Whether it was found to use the cells of an extent of the stack. */
    boolean uses(Extent cell) {
        return cell.isExact() && cell.low() != RETURN_ADDRESS && cell.low() >= RETURN_ADDRESS - passed;
    }
}
