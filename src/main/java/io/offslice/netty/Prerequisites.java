package io.offslice.netty;

/** Finds Netty and makes it readable. This class names none of Netty's types, so it loads without them. */
final class Prerequisites {
    /** Plain: a thread that misses the write only checks again. */
    private static boolean met;

    private Prerequisites() {}

    static void check() {
        if (!met) {
            readModuleOf("io.netty.util.ReferenceCounted");
            readModuleOf("io.netty.buffer.ByteBuf");
            met = true;
        }
    }

    /** A named module does not read the class path until it asks to. */
    private static void readModuleOf(String className) {
        try {
            Class<?> type = Class.forName(className, false, Prerequisites.class.getClassLoader());
            Prerequisites.class.getModule().addReads(type.getModule());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(
                    "io.offslice.netty needs Netty: add the dependency io.netty:netty-buffer and, on the module path,"
                            + " \"requires io.netty.buffer\" or --add-modules io.netty.buffer",
                    e);
        }
    }
}
