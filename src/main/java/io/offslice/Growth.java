package io.offslice;

import static io.offslice.Header.FIRST_BLOCK;
import static io.offslice.internal.size.SizeClasses.MAX_BLOCK;

import io.offslice.internal.go.Panics;
import io.offslice.internal.size.SizeClasses;

/**
 * Which Go's capacities a slice gets when it grows. Later releases may add constants.
 *
 * {@snippet :
 * long cap = Growth.GO_1_18.nextCap(512, 512, 513, Long.BYTES); // 848
 * }
 */
public enum Growth {
    /** Go 1.12 to 1.15: doubles while the old length is under 1024, then adds quarters. It has no 24-byte class. */
    GO_1_12,
    /** Go 1.16 and 1.17: doubles while the old capacity is under 1024, then adds quarters. */
    GO_1_16,
    /** Go 1.18 to 1.26, the default: doubles while the old capacity is under 256, then eases towards quarters. */
    GO_1_18;

    /**
     * Returns the capacity that Go's {@code growslice} gives. It touches no memory.
     *
     * @param oldLen the length before the append
     * @param oldCap the capacity before the append
     * @param newLen the length after it
     * @param elementSize the size of an element in bytes
     * @return the new capacity, at least {@code newLen}
     * @throws IllegalArgumentException unless {@code 0 <= oldLen <= oldCap < newLen} and {@code elementSize >= 0}, or
     *     if the block would be larger than 2<sup>48</sup> bytes
     */
    public long nextCap(long oldLen, long oldCap, long newLen, long elementSize) {
        if (newLen >= 0 && (oldLen < 0 || oldLen > oldCap || oldCap >= newLen || elementSize < 0)) {
            throw new IllegalArgumentException(
                    "need 0 <= oldLen <= oldCap < newLen and 0 <= elementSize, but oldLen is " + oldLen + ", oldCap "
                            + oldCap + ", newLen " + newLen + " and elementSize " + elementSize);
        }
        return capacity(oldLen, oldCap, newLen, elementSize);
    }

    /** {@link #nextCap} for callers that meet its precondition, but for a {@code newLen} that has overflowed. */
    long capacity(long oldLen, long oldCap, long newLen, long elementSize) {
        if (elementSize == 0 && newLen >= 0) {
            return newLen;
        }
        if (newLen < 0 || newLen > MAX_BLOCK) {
            throw Panics.growslice();
        }
        long cap = nextslicecap(oldLen, oldCap, newLen);
        if (!fits(cap, elementSize)) {
            throw Panics.growslice();
        }
        // Each path but the last spares a division.
        if (elementSize == 1) {
            return roundupsize(cap);
        }
        if (elementSize == Long.BYTES) {
            return roundupsize(cap << 3) >> 3;
        }
        if (Long.bitCount(elementSize) == 1) {
            int shift = Long.numberOfTrailingZeros(elementSize);
            return roundupsize(cap << shift) >> shift;
        }
        return roundupsize(cap * elementSize) / elementSize;
    }

    /**
     * The capacity that growth can reach from {@code cap} inside a first block. Elements whose size is a power of two
     * fill their size class exactly, and twice such a class is a class, so their capacity doubles all the way there.
     */
    static int roomInFirstBlock(long cap, long elementSize) {
        if (Long.bitCount(elementSize) != 1) {
            return (int) FIRST_BLOCK / (int) elementSize;
        }
        int doublings = Long.numberOfLeadingZeros(cap * elementSize - 1) - Long.numberOfLeadingZeros(FIRST_BLOCK - 1);
        return (int) cap << doublings;
    }

    /** Whether every rule doubles this capacity, unless the new length is more than that. */
    static boolean doubles(long oldCap) {
        return oldCap < 256;
    }

    /** The size class of {@link #roundupsize}, for a small block. */
    int classOf(long bytes) {
        return SizeClasses.classOf(this == GO_1_12 && bytes > 16 && bytes <= 24 ? 32 : bytes);
    }

    /** Whether a count, of any sign, is one that a block could hold. */
    static boolean fits(long count, long elementSize) {
        return count >= 0
                && Math.multiplyHigh(count, elementSize) == 0
                && Long.compareUnsigned(count * elementSize, MAX_BLOCK) <= 0;
    }

    private long nextslicecap(long oldLen, long oldCap, long newLen) {
        if (newLen > 2 * oldCap) {
            return newLen;
        }
        boolean eased = this == GO_1_18;
        if (doubles(oldCap) || (!eased && (this == GO_1_12 ? oldLen : oldCap) < 1024)) {
            return 2 * oldCap;
        }
        long cap = oldCap;
        while (cap < newLen) {
            cap += (eased ? cap + 768 : cap) >> 2;
        }
        return cap;
    }

    private long roundupsize(long bytes) {
        return bytes <= SizeClasses.MAX_SMALL ? SizeClasses.sizeOf(classOf(bytes)) : SizeClasses.roundupsize(bytes);
    }
}
