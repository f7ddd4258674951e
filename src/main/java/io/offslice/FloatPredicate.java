package io.offslice;

/** A test of a {@code float}, which the JDK has no unboxed interface for. */
@FunctionalInterface
public interface FloatPredicate {
    /** {@return whether the value passes} */
    boolean test(float value);
}
