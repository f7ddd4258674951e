package io.offslice;

/** A test of one struct, given as a slice and an index so that a lambda need capture nothing. */
@FunctionalInterface
public interface StructPredicate {
    /** {@return whether {@code slice[index]} passes} */
    boolean test(StructSlice slice, long index);
}
