package io.offslice.internal.log;

/**
 * The log as it was after some append.
 *
 * @param len its length in elements
 * @param sum the {@link RunningSum} of all those elements
 */
record Commit(long len, long sum) implements Comparable<Commit> {
    @Override
    public int compareTo(Commit other) {
        return Long.compare(len, other.len);
    }
}
