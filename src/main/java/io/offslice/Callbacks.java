package io.offslice;

import java.util.ConcurrentModificationException;
import java.util.Objects;

/**
 * Keeps a loop safe from the user's code that it calls.
 *
 * <p>Such a loop remembers the length and nothing else of the header. It reaches every element through the header as
 * it is at that moment, and checks the length after every call. So whatever a callback does, the loop stays inside a
 * block that the slice holds, and needs no share of its own.
 */
final class Callbacks {
    private Callbacks() {}

    /** Checks a slice and its callback, and returns the length to hold it to. */
    static long begin(Slice slice, Object callback) {
        long len = slice.len();
        Objects.requireNonNull(callback, "callback");
        return len;
    }

    static void check(Slice slice, long len) {
        if (slice.length() != len) {
            throw changed(slice, len);
        }
    }

    /** Passes on a comparator's result, after {@link #check}. */
    static int checked(Slice slice, long len, int sign) {
        check(slice, len);
        return sign;
    }

    private static ConcurrentModificationException changed(Slice slice, long len) {
        return new ConcurrentModificationException(
                "the slice's length changed from " + len + " to " + slice.len() + " while it was being traversed");
    }
}
