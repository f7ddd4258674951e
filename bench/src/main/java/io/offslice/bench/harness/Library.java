package io.offslice.bench.harness;

/** Whose code a benchmark runs. A benchmark class has a nested class for each library that takes part. */
public enum Library {
    OFFSLICE("Offslice"),
    ARRAY_LIST("BoxedList"),
    FASTUTIL("Fastutil"),
    /** What the JDK offers for the job, other than {@code ArrayList}. The row names it. */
    JDK("Jdk"),
    /** A loop over an array of primitives. */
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
