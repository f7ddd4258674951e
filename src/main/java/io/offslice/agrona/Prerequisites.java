package io.offslice.agrona;

/** Finds Agrona and makes it readable. This class names none of Agrona's types, so it loads without them. */
final class Prerequisites {
    /** Plain: a thread that misses the write only checks again. */
    private static boolean met;

    private Prerequisites() {}

    static void check() {
        if (!met) {
            link(findAgrona());
            met = true;
        }
    }

    private static Module findAgrona() {
        try {
            return Class.forName("org.agrona.DirectBuffer", false, Prerequisites.class.getClassLoader())
                    .getModule();
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(
                    "io.offslice.agrona needs Agrona: add the dependency org.agrona:agrona:2.6.0 and, on the module"
                            + " path, \"requires org.agrona\" or --add-modules org.agrona",
                    e);
        }
    }

    private static void link(Module agrona) {
        if (!Object.class.getModule().isExported("jdk.internal.misc", agrona)) {
            throw new IllegalStateException("Agrona needs the JVM flag --add-opens java.base/jdk.internal.misc="
                    + (agrona.isNamed() ? agrona.getName() : "ALL-UNNAMED"));
        }
        // A named module does not read the class path until it asks to.
        Prerequisites.class.getModule().addReads(agrona);
    }
}
