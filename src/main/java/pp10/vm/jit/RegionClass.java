package pp10.vm.jit;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import java.util.Locale;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;

/** The class around a region's method. */
final class RegionClass {
    /** It lies in the machine's package, to reach its memory. */
    static final String NAME = "pp10/vm/TranslatedRegion";

    /**
     * A class serves one machine, and holds these parts of it in static finals. The JVM then knows where the arrays are
     * and how long, so that a global costs no more than in native code.
     */
    enum Constant {
        TIER("L" + Bytecode.TIER_CLASS + ";"),
        HEAP("L" + Bytecode.HEAP_CLASS + ";"),
        VALUES("[J"),
        TAGS("[B");

        final String field = name().toLowerCase(Locale.ROOT);
        final String descriptor;

        Constant(String descriptor) {
            this.descriptor = descriptor;
        }
    }

    private RegionClass() {}

    /** Writes all but the method {@code run}. */
    static ClassWriter start() {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        writer.visit(V17, ACC_FINAL, NAME, null, Bytecode.REGION_CLASS, null);
        writeConstants(writer);
        MethodVisitor constructor = writer.visitMethod(0, "<init>", "()V", null, null);
        constructor.visitVarInsn(ALOAD, 0);
        constructor.visitMethodInsn(INVOKESPECIAL, Bytecode.REGION_CLASS, "<init>", "()V", false);
        constructor.visitInsn(RETURN);
        constructor.visitMaxs(0, 0);
        return writer;
    }

    private static void writeConstants(ClassWriter writer) {
        String lookup = "Ljava/lang/invoke/MethodHandles$Lookup;";
        MethodVisitor method = writer.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
        method.visitMethodInsn(INVOKESTATIC, "java/lang/invoke/MethodHandles", "lookup", "()" + lookup, false);
        method.visitMethodInsn(
                INVOKESTATIC, Bytecode.REGION_CLASS, "tierOf", "(" + lookup + ")" + Constant.TIER.descriptor, false);
        method.visitVarInsn(ASTORE, 0);
        for (Constant constant : Constant.values()) {
            writer.visitField(ACC_STATIC | ACC_FINAL, constant.field, constant.descriptor, null, null);
            method.visitVarInsn(ALOAD, 0);
            if (constant != Constant.TIER) {
                method.visitFieldInsn(GETFIELD, Bytecode.TIER_CLASS, constant.field, constant.descriptor);
            }
            method.visitFieldInsn(PUTSTATIC, NAME, constant.field, constant.descriptor);
        }
        method.visitInsn(RETURN);
        method.visitMaxs(0, 0);
    }
}
