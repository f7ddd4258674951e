package io.offslice;

/** Go's run-time checks and their messages. The text is built out of line, to keep the fast paths small. */
final class Panics {
    private Panics() {}

    static IndexOutOfBoundsException index(long index, long len) {
        return new IndexOutOfBoundsException(
                "index out of range [" + index + (index < 0 ? "]" : "] with length " + len));
    }

    /** Checks {@code s[lo:]}. */
    static void checkSlice(long lo, long len) {
        if (lo < 0 || lo > len) {
            throw order("", lo, len, "");
        }
    }

    /** Checks {@code s[lo:hi]}. */
    static void checkSlice(long lo, long hi, long cap) {
        if (hi < 0 || hi > cap) {
            throw capacity(":", hi, cap);
        }
        checkSlice(lo, hi);
    }

    /** Checks {@code s[lo:hi:max]}. */
    static void checkSlice(long lo, long hi, long max, long cap) {
        if (max < 0 || max > cap) {
            throw capacity("::", max, cap);
        }
        if (hi < 0 || hi > max) {
            throw order(":", hi, max, "");
        }
        if (lo < 0 || lo > hi) {
            throw order("", lo, hi, ":");
        }
    }

    private static IndexOutOfBoundsException capacity(String before, long bound, long cap) {
        return new IndexOutOfBoundsException(
                "slice bounds out of range [" + before + bound + (bound < 0 ? "]" : "] with capacity " + cap));
    }

    private static IndexOutOfBoundsException order(String before, long lower, long upper, String after) {
        return new IndexOutOfBoundsException(
                "slice bounds out of range [" + before + lower + ":" + (lower < 0 ? "" : upper) + after + "]");
    }

    /** Takes "len" or "cap". */
    static IllegalArgumentException makeslice(String which) {
        return new IllegalArgumentException("makeslice: " + which + " out of range");
    }

    static IllegalArgumentException growslice() {
        return new IllegalArgumentException("growslice: len out of range");
    }
}
