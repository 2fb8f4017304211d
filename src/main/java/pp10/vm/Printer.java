package pp10.vm;

import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.pcode.Operand;

/** Does the output instructions: it pops their operands, and prints them as {@link Formats} says. */
final class Printer {
    private final Memory memory;
    private final Output output;

    Printer(Memory memory, Output output) {
        this.memory = memory;
        this.output = output;
    }

    void print(Instruction instruction) {
        output.print(
                switch (instruction.opcode()) {
                    case PRN -> memory.pop() + "\n";
                    case WLN -> "\n";
                    default -> field(instruction);
                });
    }

    /** The value is under its width, and a real's width under its decimals. */
    private String field(Instruction instruction) {
        Opcode opcode = instruction.opcode();
        long decimals = opcode == Opcode.WRF ? memory.pop() : 0;
        long width = memory.pop();
        String text = switch (opcode) {
            case WRI -> Long.toString(memory.pop());
            case WRF -> Formats.real(memory.popReal(), decimals);
            case WRB -> Boolean.toString(memory.pop() != 0);
            case WRC -> Character.toString((int) Arithmetic.character(memory.pop()));
            default -> ((Operand.Text) instruction.operand()).value();
        };
        return Formats.padded(text, width);
    }
}
