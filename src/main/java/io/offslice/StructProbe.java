package io.offslice;

/** Compares a struct with the target of a binary search. */
@FunctionalInterface
public interface StructProbe {
    /** {@return a number below, at or above zero as {@code slice[index]} comes before, at or after the target} */
    int compare(StructSlice slice, long index, long target);
}
