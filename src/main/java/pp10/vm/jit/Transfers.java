package pp10.vm.jit;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IF_ICMPGT;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.IF_ICMPNE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.POP;
import static pp10.vm.jit.Bytecode.BASE;
import static pp10.vm.jit.Bytecode.ENTRY_FP;
import static pp10.vm.jit.Bytecode.FP;
import static pp10.vm.jit.Bytecode.REGION_CLASS;
import static pp10.vm.jit.Bytecode.ROOM;
import static pp10.vm.jit.Bytecode.SITE;
import static pp10.vm.jit.Bytecode.STEPS;
import static pp10.vm.jit.Bytecode.THIS;
import static pp10.vm.jit.Bytecode.TIER;
import static pp10.vm.jit.Bytecode.TIER_CLASS;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;

/** Writes the ways into and out of a region, and counts its instructions. The other side is {@code FastTier}. */
final class Transfers {
    /** About what a JVM frame takes beyond its locals, in words. */
    private static final int FRAME_WORDS = 24;

    private final Bytecode code;
    private final int frameWords;
    private final List<Site> sites = new ArrayList<>();
    private final Label start = new Label();
    private final Label leave = new Label();
    private final Label thrown = new Label();
    private final Label left = new Label();
    private int uncounted;

    Transfers(Bytecode code, int slots) {
        this.code = code;
        this.frameWords = FRAME_WORDS + slots;
    }

    List<Site> sites() {
        return sites;
    }

    /** Checks once what the whole region relies on: its frame, and that its part of the stack exists. */
    void begin(int entry, Shape shape, Survey survey, int globals) {
        code.catching("pp10/vm/Fault", start, thrown, thrown);
        code.catching("java/lang/ArithmeticException", start, thrown, thrown);
        site(entry, 0);
        code.mark(start).local(ILOAD, FP).local(ISTORE, ENTRY_FP);
        code.local(ALOAD, TIER).field(TIER_CLASS, "values", "[J").local(ASTORE, Bytecode.VALUES);
        code.local(ALOAD, TIER).field(TIER_CLASS, "tags", "[B").local(ASTORE, Bytecode.TAGS);
        code.local(ALOAD, TIER).field(TIER_CLASS, "heap", "Lpp10/vm/Heap;").local(ASTORE, Bytecode.HEAP);
        code.local(ALOAD, TIER).local(LLOAD, STEPS).local(ILOAD, ROOM).call(TIER_CLASS, "checkEntry", "(JI)V");
        code.indexAt(survey.lowest).pushInt(globals).refuseIf(IF_ICMPLT);
        code.indexAt(survey.height)
                .local(ALOAD, Bytecode.VALUES)
                .op(ARRAYLENGTH)
                .refuseIf(IF_ICMPGT);
        if (!shape.frames().isEmpty()) {
            code.addressAt(shape.frames().get(shape.frames().size() - 1));
            code.local(ILOAD, FP).refuseIf(IF_ICMPNE);
        }
    }

    void end() {
        code.mark(thrown).op(POP).jump(GOTO, leave);
        code.mark(code.refuse).local(ALOAD, THIS).call(REGION_CLASS, "countRefusal", "()V");
        code.mark(leave).local(ALOAD, TIER).local(ALOAD, THIS).local(ILOAD, SITE);
        code.local(ILOAD, BASE).local(ILOAD, FP).local(LLOAD, STEPS);
        code.call(TIER_CLASS, "leave", "(L" + REGION_CLASS + ";IIIJ)V");
        code.mark(left).pushLong(-1).op(LRETURN);
    }

    void countInstruction() {
        uncounted++;
    }

    /** Brings the count up to date, as it must be wherever two paths meet. A site must follow. */
    void addUpSteps() {
        if (uncounted > 0) {
            code.local(LLOAD, STEPS).addLong(uncounted).local(LSTORE, STEPS);
            uncounted = 0;
        }
    }

    /** From here on, the region leaves at this instruction. The stack must be settled. */
    void site(int pc, int depth) {
        code.pushInt(sites.size()).local(ISTORE, SITE).freeTemporaries();
        sites.add(new Site(pc, depth, uncounted));
    }

    void leaveAt(int pc, int depth) {
        site(pc, depth);
        code.jump(GOTO, leave);
        uncounted = 0;
    }

    /** A site where the region leaves if the run is nearly over, or was interrupted. Every cycle passes one. */
    void pollAt(int pc, int depth) {
        site(pc, depth);
        code.local(ALOAD, TIER).local(LLOAD, STEPS).call(TIER_CLASS, "poll", "(J)V");
    }

    /** Has the interpreter run one instruction. */
    void interpret(int pc, int depth) {
        code.local(ALOAD, TIER).pushInt(pc).indexAt(depth).local(ILOAD, FP);
        code.local(LLOAD, STEPS).addLong(uncounted).call(TIER_CLASS, "interpret", "(IIIJ)Z");
        code.jump(IFEQ, left);
    }

    /** Runs a routine, whose return address is settled, up to its {@code RET} at {@code last}. */
    void call(int routine, int last, int depth, boolean isThisRegion) {
        Label arrived = new Label();
        addUpSteps();
        if (isThisRegion) {
            code.local(ALOAD, THIS);
        } else {
            code.local(ALOAD, TIER).pushInt(routine).call(TIER_CLASS, "routineAt", "(I)L" + REGION_CLASS + ";");
        }
        code.local(ALOAD, TIER).indexAt(depth).local(ILOAD, FP).local(LLOAD, STEPS);
        roomLeft().call(isThisRegion ? Translator.CLASS_NAME : REGION_CLASS, "run", Bytecode.RUN);
        keepSteps().jump(IFGE, arrived);
        code.local(ALOAD, TIER).pushInt(last).indexAt(depth).local(ILOAD, FP);
        roomLeft().call(TIER_CLASS, "finishCall", "(IIII)J");
        keepSteps().jump(IFLT, left).mark(arrived);
        pollAt(last, depth);
    }

    /** Ends at a {@code RET} that the caller can run, if FP is back where it was. SP is known to be. */
    void returnAt(int pc) {
        addUpSteps();
        site(pc, 0);
        code.local(ILOAD, FP).local(ILOAD, ENTRY_FP).jump(IF_ICMPNE, leave);
        code.local(LLOAD, STEPS).op(LRETURN);
    }

    private Bytecode roomLeft() {
        return code.local(ILOAD, ROOM).addInt(-frameWords);
    }

    private Bytecode keepSteps() {
        return code.op(DUP2).local(LSTORE, STEPS).pushLong(0).op(LCMP);
    }
}
