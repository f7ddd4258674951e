package io.offslice;

/** An equality of structs, each given as a slice and an index so that a lambda need capture nothing. */
@FunctionalInterface
public interface StructEquality {
    /** {@return whether {@code a[i]} equals {@code b[j]}} */
    boolean test(StructSlice a, long i, StructSlice b, long j);
}
