package io.offslice;

/** A slice of bytes that is filled at the back and consumed at the front. */
final class ByteQueue {
    /** Bytes. The largest size that is restored. Beside a read of this much, a system call costs next to nothing. */
    private static final int MOST_RENEWED = 1 << 20;

    private ByteQueue() {}

    static void discardFront(ByteSlice slice, long n) {
        long cap = slice.capacity();
        Splice.discardFront(slice, n);
        if (cap > slice.queueSize && slice.capacity() < cap) {
            slice.queueSize = (int) Math.min(cap, MOST_RENEWED);
        }
    }

    /**
     * Grows a slice by at least so many bytes, and restores the capacity that {@link #discardFront} gave
     * up. Growth alone goes by what is left of the capacity, so a buffer whose frames are held would dwindle.
     */
    static void renew(ByteSlice slice, int least) {
        long wanted = slice.isNil() ? 0 : slice.queueSize - slice.length();
        try {
            Builtins.grow(slice, Math.max(least, wanted));
            slice.queueSize = 0;
        } catch (ArenaLimitException refused) {
            if (wanted <= least) {
                throw refused;
            }
            // Small reads are better than none, and the next renewal tries again.
            Builtins.grow(slice, least);
        }
    }
}
