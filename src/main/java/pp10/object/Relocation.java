package pp10.object;

/** An instruction whose operand is an address in this file's own code or data, and so moves with it. */
public record Relocation(int instruction, Segment segment) {}
