package io.offslice;

import static io.offslice.Header.EMPTY;
import static io.offslice.Header.NIL;

import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.Chunk;

/** Operations on headers alone: reslicing, assigning, moving and swapping. No element is touched. */
@SuppressWarnings("ReferenceEquality") // A header is equal only to itself.
final class Headers {
    private Headers() {}

    /** {@code target = source[lo:]}. */
    static <S extends Header> S assign(S target, Header source, long lo) {
        checkPair(target, source);
        long len = source.length();
        Panics.checkSlice(lo, len);
        // Only a race leaves the capacity below the length.
        long cap = Math.max(len, source.capacityAt(len));
        return reslice(target, source, lo, len, cap, cap);
    }

    /** {@code target = source[lo:hi]}. */
    static <S extends Header> S assign(S target, Header source, long lo, long hi) {
        checkPair(target, source);
        long cap = source.capacity();
        Panics.checkSlice(lo, hi, cap);
        return reslice(target, source, lo, hi, cap, cap);
    }

    /** {@code target = source[lo:hi:max]}. */
    static <S extends Header> S assign(S target, Header source, long lo, long hi, long max) {
        checkPair(target, source);
        long cap = source.capacity();
        Panics.checkSlice(lo, hi, max, cap);
        return reslice(target, source, lo, hi, max, cap);
    }

    private static <S extends Header> S reslice(S target, Header source, long lo, long hi, long max, long cap) {
        if (target == source && lo == 0 && max == cap) {
            target.setLength(hi);
            return target;
        }
        return share(target, source, source.offsetOf(lo), hi - lo, max - lo);
    }

    static <S extends Header> S view(S target, Header source, long from, long to) {
        checkSameArena(target, source);
        long offset = source.checkRange(from, to);
        long len = target.type.countIn(source.type, to - from, source.chunk.address(offset));
        return share(target, source, offset, len, len);
    }

    /** Points a header at part of a source's block. */
    private static <S extends Header> S share(S target, Header source, long start, long len, long cap) {
        long block = source.block;
        if (block <= 0 || cap == 0) {
            target.hold(block == NIL ? NIL : EMPTY, target.chunk, 0, len, cap);
            return target;
        }
        if (block == target.block) {
            boolean slowPathOnly = source.stop == 0;
            target.leaveFirstBlock();
            target.start = start;
            target.end = start + len * target.type.size;
            target.stop = slowPathOnly ? 0 : start + cap * target.type.size;
            target.cap = cap;
            target.releaseOutgrown();
        } else {
            source.prepareToShare();
            source.allocator().retain(block);
            // Read after the share is taken: a racing seal either sees that share, or has cleared this stop.
            boolean slowPathOnly = source.stop == 0;
            target.hold(block, source.chunk, start, len, cap);
            if (slowPathOnly) {
                target.stop = 0;
            }
        }
        return target;
    }

    /** Takes a share of the slice's block, if it has one, and returns what {@link #release} needs. */
    static long retain(Header slice) {
        slice.checkAccess();
        slice.prepareToShare();
        long block = slice.block;
        if (block > 0) {
            slice.allocator().retain(block);
        }
        return block;
    }

    /** Releases what {@link #retain} returned. */
    static void release(Header slice, long retained) {
        if (retained > 0) {
            slice.allocator().release(retained);
        }
    }

    /** {@code target, source = source, nil}. */
    static <S extends Header> S move(S target, Header source) {
        checkPair(target, source);
        if (target != source) {
            exchange(target, source);
            source.setNil();
        }
        return target;
    }

    /** {@code a, b = b, a}. */
    static <S extends Header> S swap(S a, Header b) {
        checkPair(a, b);
        exchange(a, b);
        return a;
    }

    private static void exchange(Header a, Header b) {
        long block = a.block;
        long other = b.block;
        boolean watched = a.home.watched || b.home.watched;
        if (watched && other != NIL) {
            a.enlist(other > 0);
        }
        if (watched && block != NIL) {
            b.enlist(block > 0);
        }
        Chunk chunk = a.chunk;
        long start = a.start;
        long end = a.end;
        long stop = a.stop;
        long cap = a.cap;
        boolean inFirstBlock = a.inFirstBlock;
        boolean wantsExactBlock = a.wantsExactBlock;
        byte uncountedClass = a.uncountedClass;
        boolean lent = a.lent;
        OutgrownBlocks outgrown = a.outgrown;
        a.block = other;
        a.chunk = b.chunk;
        a.start = b.start;
        a.end = b.end;
        a.stop = b.stop;
        a.cap = b.cap;
        a.inFirstBlock = b.inFirstBlock;
        a.wantsExactBlock = b.wantsExactBlock;
        a.uncountedClass = b.uncountedClass;
        a.lent = b.lent;
        a.outgrown = b.outgrown;
        b.block = block;
        b.chunk = chunk;
        b.start = start;
        b.end = end;
        b.stop = stop;
        b.cap = cap;
        b.inFirstBlock = inFirstBlock;
        b.wantsExactBlock = wantsExactBlock;
        b.uncountedClass = uncountedClass;
        b.lent = lent;
        b.outgrown = outgrown;
        if (watched && other <= 0) {
            a.delist(other == NIL);
        }
        if (watched && block <= 0) {
            b.delist(block == NIL);
        }
    }

    /** Checks that two headers could hold the same block. */
    static void checkPair(Header target, Header source) {
        checkSameArena(target, source);
        target.type.checkSameAs(source.type);
    }

    private static void checkSameArena(Header target, Header source) {
        target.checkAccess();
        source.checkOpen();
        if (target.allocator() != source.allocator()) {
            throw new IllegalArgumentException("different arenas: a slice of " + target.home.arena.name()
                    + " cannot hold a block of " + source.home.arena.name() + "; copy with appendAll or copyFrom");
        }
    }
}
