package io.offslice.stress.soak;

import io.offslice.LongSlice;
import io.offslice.SliceArena;

/** A header and what it must hold: element {@code i} is {@code stamp + i * STEP}. Checks return the wrong bytes. */
final class Parcel {
    /** Odd, with no zero byte, so that neighbouring elements differ everywhere. */
    private static final long STEP = 0x9E37_79B9_7F4A_7C15L;

    final LongSlice slice;
    private long stamp;

    Parcel(SliceArena arena) {
        slice = LongSlice.nil(arena);
    }

    long verify() {
        long wrong = 0;
        for (long i = 0, len = slice.len(); i < len; i++) {
            wrong += nonZeroBytes(slice.get(i) ^ expected(i));
        }
        return wrong;
    }

    /** Takes a new block, which must be zero up to its capacity, and stamps it. */
    long remake(long len, long cap, long newStamp) {
        slice.remake(len, cap);
        long wrong = checkZeroFrom(0);
        restamp(newStamp);
        return wrong;
    }

    /** For a sole holder only. */
    void restamp(long newStamp) {
        stamp = newStamp;
        for (long i = 0, len = slice.len(); i < len; i++) {
            slice.set(i, expected(i));
        }
    }

    /** Appends one element at a time. Each growth must leave the spare capacity zero. */
    long append(long n) {
        if (slice.isShared()) {
            slice.clip(); // The spare capacity may be another holder's elements.
        }
        long wrong = 0;
        for (long i = slice.len(), end = i + n; i < end; i++) {
            boolean grows = i == slice.cap();
            slice.append(expected(i));
            if (grows) {
                wrong += checkZeroFrom(i + 1);
            }
        }
        return wrong;
    }

    void view(Parcel source, long lo, long hi) {
        slice.assign(source.slice, lo, hi);
        stamp = source.expected(lo);
    }

    long copy(Parcel source) {
        slice.release().appendAll(source.slice);
        stamp = source.stamp;
        return checkZeroFrom(slice.len());
    }

    private long checkZeroFrom(long start) {
        long len = slice.len();
        long cap = slice.cap();
        slice.reslice(0, cap);
        long wrong = 0;
        for (long i = start; i < cap; i++) {
            wrong += nonZeroBytes(slice.get(i));
        }
        slice.reslice(0, len);
        return wrong;
    }

    private long expected(long index) {
        return stamp + index * STEP;
    }

    private static int nonZeroBytes(long word) {
        int count = 0;
        for (long rest = word; rest != 0; rest >>>= Byte.SIZE) {
            count += (byte) rest != 0 ? 1 : 0;
        }
        return count;
    }
}
