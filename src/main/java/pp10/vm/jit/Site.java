package pp10.vm.jit;

/**
 * A point of a region where memory is exactly as the interpreter would have it.
 *
 * @param pc the next instruction
 * @param depth how far the stack has grown since the region was entered
 * @param uncounted the instructions that have run since the region last added to its count
 */
public record Site(int pc, int depth, int uncounted) {}
