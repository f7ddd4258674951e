package io.offslice.bench.workload;

/**
 * One contender's list of longs. Each method holds a whole loop, written as that contender's users write it, so the
 * interface costs every contender one call for each operation.
 */
interface Longs extends AutoCloseable {
    /** The first capacity of the array, which is grown by hand. The library peers start at 10 to 32 longs. */
    int FIRST_CAPACITY = 8;

    static Longs of(Contender contender) {
        return switch (contender) {
            case OFFSLICE -> new SliceLongs();
            case FRESH_HEADER -> new SliceLongs.FreshHeader();
            case ARRAY -> new ArrayLongs();
            case ARRAY_LIST -> new BoxedLongs();
            case FASTUTIL -> new FastutilLongs();
            case AGRONA -> new AgronaLongs();
            case NETTY_ADAPTIVE, NETTY_POOLED -> (Longs) Copies.forNetty(NettyLongs.class, contender);
            default -> throw contender.cannot("the workloads on a list of longs");
        };
    }

    /**
     * Appends {@code seed + i} to an empty list {@code n} times, hands the list to the sink so that it escapes, releases
     * it, and returns the last element.
     */
    long grow(int n, long seed, Sink sink);

    /** Makes the list that the methods below work on, empty and with room for {@code n} elements. */
    void reserve(int n);

    /** Empties the list, keeping its capacity, and appends {@code seed + i} to it {@code n} times. */
    void append(int n, long seed);

    /** Does as {@link #append}, through a call that never grows if the contender has one. */
    default void appendWithinCap(int n, long seed) {
        append(n, seed);
    }

    /** Returns the sum of the first {@code n} elements, read by index. */
    long scan(int n);

    /** Sets the first {@code n} elements, by index. */
    void fill(int n, long value);

    /** Returns the sum of the elements at the indices. */
    long read(int[] indices);

    /** Copies the first {@code n} elements in bulk from a list of the same class and length. */
    void copyFrom(Longs source, int n);

    /** Returns another list of the same class, from the same allocator, to be closed first. */
    Longs sibling();

    @Override
    default void close() {}
}
