package io.offslice.bench.harness;

/** A set of implementations that are compared with each other. Each division has one mode of offslice. */
public enum Division {
    /** Nobody has native access or {@code Unsafe}. */
    NO_FLAGS,
    /** Each library has the JVM flags that make it fastest with its safety checks on. */
    WITH_FLAGS;

    public String mode() {
        return this == NO_FLAGS ? "portable" : "native";
    }

    public Implementation offslice() {
        return this == NO_FLAGS ? Implementation.PORTABLE : Implementation.NATIVE;
    }
}
