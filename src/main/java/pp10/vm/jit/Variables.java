package pp10.vm.jit;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.BALOAD;
import static org.objectweb.asm.Opcodes.BASTORE;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.LSTORE;
import static pp10.vm.jit.Bytecode.TAGS;
import static pp10.vm.jit.Bytecode.VALUES;

import java.util.List;
import java.util.Objects;
import pp10.vm.CellKind;

/** Reads and writes globals and cells of the stack whose addresses need no check, and keeps their copies true. */
final class Variables {
    private final Bytecode code;
    private final Survey survey;
    private final Copies copies;
    private int pc;

    Variables(Bytecode code, Survey survey, Copies copies) {
        this.code = code;
        this.survey = survey;
        this.copies = copies;
    }

    /** Says which instruction the reads and writes that follow belong to. */
    void moveTo(int instruction) {
        pc = instruction;
    }

    /** Refuses an undefined cell. The result may be the cell's copy, which the next write to that cell changes. */
    Value read(Value address) {
        Value value = null;
        if (address.extent().isExact()) {
            survey.at(pc).reads().add(address.extent());
            value = copies.of(address.extent());
        }
        return defined(value == null ? fetch(address, code.temporaryCell()) : value);
    }

    Value defined(Value value) {
        code.tag(value).refuseIf(IFEQ);
        return value;
    }

    /** Writes the cell at an exact address, and its copy. */
    void write(Value address, Value value) {
        put(address, value);
        survey.at(pc).writes().add(address.extent());
        Value copy = copies.of(address.extent());
        if (copy != null) {
            code.assign(copy, value);
        }
    }

    /** Writes memory alone, so {@link #changed} must follow. */
    void put(Value address, Value value) {
        code.local(ALOAD, VALUES).indexOf(address).bits(value).op(LASTORE);
        code.local(ALOAD, TAGS).indexOf(address).tag(value).op(BASTORE);
    }

    /** Something in an extent may have been written. */
    void changed(Extent written) {
        survey.at(pc).writes().add(written);
        refresh(copies.staleAfter(pc, written));
    }

    void refresh(List<Extent> cells) {
        for (Extent cell : cells) {
            fetch(Value.known(cell, CellKind.ADDRESS), Objects.requireNonNull(copies.of(cell)));
        }
    }

    /** Reads memory itself into the locals of {@code target}. */
    Value fetch(Value address, Value target) {
        code.local(ALOAD, VALUES).indexOf(address).op(LALOAD).local(LSTORE, target.slot());
        code.local(ALOAD, TAGS).indexOf(address).op(BALOAD).local(ISTORE, target.tagSlot());
        return target;
    }
}
