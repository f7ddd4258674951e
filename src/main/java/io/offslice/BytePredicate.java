package io.offslice;

/** A test of a {@code byte}, which the JDK has no unboxed interface for. */
@FunctionalInterface
public interface BytePredicate {
    /** {@return whether the value passes} */
    boolean test(byte value);
}
