package io.offslice.misuse;

import java.util.Set;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Loads a copy of the library and its tests that calls {@link #point} before each read or write of a header's field.
 * There a test can do what another thread might have done, so one thread and a seed stand in for a race.
 */
public final class Preemption extends RewritingLoader {
    private static final Set<String> FIELDS =
            Set.of("chunk", "block", "start", "end", "stop", "cap", "room", "wantedCap", "loans");

    private static Runnable action = () -> {};

    static void atEachPoint(Runnable newAction) {
        action = newAction;
    }

    public static void point() {
        action.run();
    }

    @Override
    MethodVisitor rewrite(String className, String method, MethodVisitor next) {
        return new Points(next);
    }

    private static final class Points extends MethodVisitor {
        Points(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            if (FIELDS.contains(name) && owner.matches("io/offslice/(Header|\\w*Slice|Cells)")) {
                super.visitMethodInsn(
                        Opcodes.INVOKESTATIC, Type.getInternalName(Preemption.class), "point", "()V", false);
            }
            super.visitFieldInsn(opcode, owner, name, descriptor);
        }
    }
}
