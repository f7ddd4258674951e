package io.offslice;

/** A test of a {@code short}, which the JDK has no unboxed interface for. */
@FunctionalInterface
public interface ShortPredicate {
    /** {@return whether the value passes} */
    boolean test(short value);
}
