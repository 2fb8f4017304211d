package pp10.object.format;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pp10.pcode.Instruction;
import pp10.pcode.Opcode;
import pp10.pcode.Operand;
import pp10.source.DiagnosticException;
import pp10.source.Message;
import pp10.source.Names;

/** Reads an instruction as objects, listings and assembly all write it. */
public final class InstructionReader {
    private InstructionReader() {}

    public static Opcode opcode(Words words) throws DiagnosticException {
        if (!words.atName()) {
            throw words.expected(Message.of("format.an-instruction"));
        }
        return opcode(words.name(), List.of(), words);
    }

    /** The instruction with a name that {@code words} has just read. A slip may be for one of {@code others} too. */
    public static Opcode opcode(String name, List<String> others, Words words) throws DiagnosticException {
        Optional<Opcode> opcode = Opcode.named(name);
        if (opcode.isEmpty()) {
            Optional<String> nearest = Names.nearest(
                    name,
                    Stream.concat(others.stream(), Stream.of(Opcode.values()).map(Opcode::name))
                            .toList());
            throw words.error(nearest.map(other -> Message.of("format.misspelt-instruction", name, other))
                    .orElse(Message.of("format.unknown-instruction", name)));
        }
        return opcode.get();
    }

    /** Reads the operand, if the instruction takes one. */
    public static Instruction withOperand(Opcode opcode, Words words) throws DiagnosticException {
        return switch (opcode.operandKind()) {
            case NONE -> {
                // Many students' compilers print an operand on every line.
                if (words.atNumber() && words.number() != 0) {
                    throw words.error(Message.of("format.no-operand", opcode));
                }
                yield Instruction.of(opcode);
            }
            case NUMBER, CODE_ADDRESS, DATA_ADDRESS -> Instruction.of(opcode, words.number());
            case COUNT -> Instruction.of(opcode, words.number(0, Integer.MAX_VALUE));
            case OPTIONAL_COUNT -> Instruction.of(opcode, words.atEnd() ? 0 : words.number(0, Integer.MAX_VALUE));
            case REAL -> new Instruction(opcode, new Operand.Real(words.real()));
            case RANGE -> new Instruction(opcode, new Operand.Range(words.number(), words.number()));
            case TEXT -> new Instruction(opcode, new Operand.Text(words.string()));
        };
    }
}
