package io.offslice.internal.log;

/** The operating system, on which it depends what makes a write durable and what can be learnt of a process. */
final class Platform {
    private static final String NAME = System.getProperty("os.name", "");

    static final boolean LINUX = NAME.equals("Linux");
    static final boolean MAC = NAME.startsWith("Mac");

    private Platform() {}
}
