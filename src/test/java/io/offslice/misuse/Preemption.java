package io.offslice.misuse;

import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Loads a copy of the library and its tests that calls {@link #point} before each read or write of a header's field.
 * There a test can do what another thread might have done, so one thread and a seed stand in for a race.
 */
public final class Preemption extends ClassLoader {
    private static final Set<String> FIELDS = Set.of("chunk", "shortcut", "block", "offset", "len", "cap", "room");

    private static Runnable action = () -> {};

    Preemption() {
        super(Preemption.class.getClassLoader());
    }

    static void atEachPoint(Runnable newAction) {
        action = newAction;
    }

    public static void point() {
        action.run();
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("io.offslice.")) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
            byte[] code = withPoints(new ClassReader(file));
            return defineClass(name, code, 0, code.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private static byte[] withPoints(ClassReader reader) {
        ClassWriter writer = new ClassWriter(0);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        return new Points(super.visitMethod(access, name, descriptor, signature, exceptions));
                    }
                },
                0);
        return writer.toByteArray();
    }

    private static final class Points extends MethodVisitor {
        Points(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            if (FIELDS.contains(name) && owner.matches("io/offslice/(\\w*Slice|Cells)")) {
                super.visitMethodInsn(
                        Opcodes.INVOKESTATIC, Type.getInternalName(Preemption.class), "point", "()V", false);
            }
            super.visitFieldInsn(opcode, owner, name, descriptor);
        }
    }
}
