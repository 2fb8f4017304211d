package pp10.vm.jit;

/**
 * A routine whose frame need not be in memory while it runs, since nothing that it calls is given an address in it. Its
 * return address, its locals and its operands stay in JVM locals, and are written only if it has to leave. This halves
 * the cost of a call.
 *
 * @param passed the cells below its return address that it uses: arguments and result. These are in memory
 * @param height the cells above its return address
 */
record LightRoutine(int passed, int height) {
    /** The position of the return address, when a routine is entered. */
    static final int RETURN_ADDRESS = -1;

    /** Whether it was found to use the cells of an extent of the stack. */
    boolean uses(Extent cell) {
        return cell.isExact() && cell.low() != RETURN_ADDRESS && cell.low() >= RETURN_ADDRESS - passed;
    }
}
