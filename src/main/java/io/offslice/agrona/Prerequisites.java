package io.offslice.agrona;

import org.jspecify.annotations.Nullable;

/**
 * Finds an Agrona that works and makes it readable. This class names none of Agrona's types, so it loads without them.
 *
 * <p>Versions are told apart by what they contain, since a jar that bundles Agrona has a version of its own.
 */
final class Prerequisites {
    /** Plain: a thread that misses the write only checks again. */
    private static boolean met;

    private Prerequisites() {}

    static void check() {
        if (!met) {
            Module agrona = findAgrona();
            checkVersion();
            checkFlag(agrona);
            checkStarts();
            // A named module does not read the class path, or Agrona under its old module name, until it asks to.
            Prerequisites.class.getModule().addReads(agrona);
            met = true;
        }
    }

    private static Module findAgrona() {
        Class<?> buffer = find("DirectBuffer");
        if (buffer == null) {
            throw new IllegalStateException(
                    "io.offslice.agrona needs Agrona: add the dependency org.agrona:agrona:2.6.0 and, on the module"
                            + " path, \"requires org.agrona\" or --add-modules org.agrona");
        }
        return buffer.getModule();
    }

    private static void checkVersion() {
        try {
            // New in 1.13.0.
            var _ = load("AsciiEncoding", false).getField("INT_MAX_DIGITS");
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("io.offslice.agrona needs Agrona 1.13.0 or newer, and this is older", e);
        }
    }

    private static void checkFlag(Module agrona) {
        // UnsafeApi came with 2.0. Earlier versions use sun.misc.Unsafe, which needs no flag.
        if (find("UnsafeApi") != null && !Object.class.getModule().isExported("jdk.internal.misc", agrona)) {
            throw new IllegalStateException("Agrona needs the JVM flag --add-opens java.base/jdk.internal.misc="
                    + (agrona.isNamed() ? agrona.getName() : "ALL-UNNAMED"));
        }
    }

    /** Agrona uses the JDK's internals, which change. Without this, a copy could fail after its target had grown. */
    private static void checkStarts() {
        try {
            load("BufferUtil", true);
        } catch (ClassNotFoundException | LinkageError e) {
            throw new IllegalStateException(
                    "this version of Agrona does not start on this JVM: use org.agrona:agrona:2.6.0", e);
        }
    }

    private static @Nullable Class<?> find(String name) {
        try {
            return load(name, false);
        } catch (ClassNotFoundException absent) {
            return null;
        }
    }

    private static Class<?> load(String name, boolean initialise) throws ClassNotFoundException {
        return Class.forName("org.agrona." + name, initialise, Prerequisites.class.getClassLoader());
    }
}
