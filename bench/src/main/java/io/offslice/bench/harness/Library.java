package io.offslice.bench.harness;

/** Whose code a benchmark runs. A benchmark class has a nested class for each library that takes part. */
public enum Library {
    OFFSLICE("Offslice"),
    ARRAY_LIST("BoxedList"),
    FASTUTIL("Fastutil"),
    /** It takes part in the latency trial alone, where the collector decides the result. */
    FASTUTIL_ON_ZGC("FastutilOnZgc"),
    /** What the JDK offers for the job, other than {@code ArrayList}. The row names it. */
    JDK("Jdk"),
    /** A reference for scale, which never counts as a peer. */
    ARRAY("PlainArray"),
    NETTY("Netty"),
    AGRONA("Agrona"),
    CHRONICLE("Chronicle");

    private final String className;

    Library(String className) {
        this.className = className;
    }

    /** Returns the simple name of this library's nested class. */
    public String className() {
        return className;
    }
}
