package io.offslice.internal.sort;

import io.offslice.internal.memory.Chunk;

/**
 * How a sort by a comparator reaches elements. An implementation holds no state, so that a sort makes no garbage.
 *
 * @param <S> what holds the elements
 * @param <C> what else it takes to compare or swap them
 */
public interface Sequence<S, C> {
    /** Negative, zero or positive as element {@code i} goes before, ties with or follows element {@code j}. */
    int compare(S s, C order, long i, long j);

    /** Exchanges two elements, which may be the same one. */
    void swap(S s, C order, long i, long j);

    /** Elements that lie side by side. A comparison may move them all, so a place holds only until the next. */
    interface Contiguous<S, C> extends Sequence<S, C> {
        Chunk chunk(S s);

        long offset(S s, long index);

        /** Bytes in an element, 1 or more. */
        long size(S s);
    }
}
