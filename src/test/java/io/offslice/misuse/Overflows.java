package io.offslice.misuse;

import java.net.URL;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Loads a copy of the library that calls {@link #point} before each call and each {@code new}, where it can fail. */
public final class Overflows extends RewritingLoader {
    private static int pointsLeft = -1;
    private static boolean lasting;

    /**
     * Runs some work, with an Error at one of its points, and says whether it got that far.
     *
     * @param andAfter whether every later point fails too, as the handlers of a stack that is full would
     */
    static boolean strike(int point, boolean andAfter, Runnable work) {
        pointsLeft = point;
        lasting = andAfter;
        try {
            work.run();
            return pointsLeft < 0;
        } catch (StackOverflowError injected) {
            return true;
        } finally {
            pointsLeft = -1;
        }
    }

    public static void point() {
        if (pointsLeft >= 0 && pointsLeft-- == 0) {
            pointsLeft = lasting ? 0 : -1;
            throw new StackOverflowError("injected");
        }
    }

    @Override
    MethodVisitor rewrite(String className, String method, MethodVisitor next) {
        return !isLibrary(className) || method.equals("<clinit>")
                ? next
                : new MethodVisitor(Opcodes.ASM9, next) {
                    @Override
                    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isFace) {
                        addPoint();
                        super.visitMethodInsn(opcode, owner, name, type, isFace);
                    }

                    // An object has its point at its constructor.
                    @Override
                    public void visitTypeInsn(int opcode, String type) {
                        if (opcode == Opcodes.ANEWARRAY) {
                            addPoint();
                        }
                        super.visitTypeInsn(opcode, type);
                    }

                    @Override
                    public void visitIntInsn(int opcode, int operand) {
                        if (opcode == Opcodes.NEWARRAY) {
                            addPoint();
                        }
                        super.visitIntInsn(opcode, operand);
                    }

                    private void addPoint() {
                        super.visitMethodInsn(
                                Opcodes.INVOKESTATIC, Type.getInternalName(Overflows.class), "point", "()V", false);
                    }
                };
    }

    private boolean isLibrary(String className) {
        URL tests = Overflows.class.getProtectionDomain().getCodeSource().getLocation();
        return !getResource(className + ".class").toString().startsWith(tests.toString());
    }
}
