package io.offslice;

import static io.offslice.Header.EMPTY;
import static io.offslice.Header.NIL;

import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.OutOfLine;

/** Operations on headers alone: reslicing, assigning, moving and swapping. No element is touched. */
@SuppressWarnings("ReferenceEquality") // A header is equal only to itself.
final class Headers {
    private Headers() {}

    /** {@code slice = slice[lo:hi]}. */
    static <S extends Header> S reslice(S slice, long lo, long hi) {
        slice.checkAccess();
        long cap = slice.cap;
        Panics.checkSlice(lo, hi, cap);
        return reslice(slice, slice, lo, hi, cap, cap);
    }

    /** {@code target = source[lo:]}. */
    static <S extends Header> S assign(S target, Header source, long lo) {
        checkPair(target, source);
        long len = source.len;
        Panics.checkSlice(lo, len);
        // Only a race leaves the capacity below the length.
        long cap = Math.max(len, source.cap);
        return reslice(target, source, lo, len, cap, cap);
    }

    /** {@code target = source[lo:hi]}. */
    static <S extends Header> S assign(S target, Header source, long lo, long hi) {
        checkPair(target, source);
        long cap = source.cap;
        Panics.checkSlice(lo, hi, cap);
        return reslice(target, source, lo, hi, cap, cap);
    }

    /** {@code target = source[lo:hi:max]}. */
    static <S extends Header> S assign(S target, Header source, long lo, long hi, long max) {
        checkPair(target, source);
        long cap = source.cap;
        Panics.checkSlice(lo, hi, max, cap);
        return reslice(target, source, lo, hi, max, cap);
    }

    private static <S extends Header> S reslice(S target, Header source, long lo, long hi, long max, long cap) {
        if (target == source && lo == 0 && max == cap) {
            target.len = hi;
            return target;
        }
        return share(target, source, source.offsetOf(lo), hi - lo, max - lo);
    }

    static <S extends Header> S view(S target, Header source, long from, long to) {
        checkSameArena(target, source);
        Panics.checkRange(from, to, source.len);
        long offset = source.offsetOf(from);
        long len = target.type == source.type ? to - from : SlowPath.countIn(target, source, to - from, offset);
        return share(target, source, offset, len, len);
    }

    /** Points a header at part of a source's block. Usually it holds that block already, as a cursor does. */
    private static <S extends Header> S share(S target, Header source, long start, long len, long cap) {
        long block = source.block;
        if (block != target.block || block <= 0 || cap == 0 || target.hasLoans()) {
            SlowPath.share(target, source, start, len, cap);
            return target;
        }
        narrow(target, start, len, cap);
        return target;
    }

    private static void narrow(Header slice, long start, long len, long cap) {
        slice.start = start;
        slice.len = len;
        slice.cap = cap;
        slice.room = 0;
        slice.wantedCap = 0;
    }

    /** Empties a slice, and lets its block go if anything else holds that. */
    static <S extends Header> S clear(S slice) {
        slice.checkAccess();
        slice.endLoans(NIL);
        long block = slice.block;
        if (block > 0 && slice.allocator.isShared(block)) {
            SlowPath.share(slice, slice, 0, 0, 0);
        } else {
            slice.len = 0;
        }
        return slice;
    }

    /** Takes a share of the slice's block, if it has one, and returns what {@link #release} needs. */
    static long retain(Header slice) {
        slice.checkAccess();
        slice.leaveFirstBlock();
        long block = slice.block;
        if (block > 0) {
            slice.allocator.retain(block);
        }
        return block;
    }

    /** Releases what {@link #retain} returned. */
    static void release(Header slice, long retained) {
        if (retained > 0) {
            slice.allocator.release(retained);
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
        long len = a.len;
        long cap = a.cap;
        int room = a.room;
        int wantedCap = a.wantedCap;
        Loans loans = a.loans;
        a.block = other;
        a.start = b.start;
        a.len = b.len;
        a.cap = b.cap;
        a.room = b.room;
        a.wantedCap = b.wantedCap;
        b.block = block;
        b.start = start;
        b.len = len;
        b.cap = cap;
        b.room = room;
        b.wantedCap = wantedCap;
        // The references are mostly the same, and the tests are far cheaper than the collector's write barriers.
        if (chunk != b.chunk) {
            a.chunk = b.chunk;
            b.chunk = chunk;
        }
        if (loans != b.loans) {
            a.loans = b.loans;
            b.loans = loans;
        }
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
        if (target.isClosed()
                || source.isClosed()
                || target.allocator != source.allocator
                || !target.allocator.isUsable()) {
            throw OutOfLine.build(() -> pairFailure(target, source));
        }
    }

    private static RuntimeException pairFailure(Header target, Header source) {
        target.checkAccess();
        source.checkOpen();
        return new IllegalArgumentException("different arenas: a slice of " + target.home.arena.name()
                + " cannot hold a block of " + source.home.arena.name() + "; copy with appendAll or copyFrom");
    }

    /** Keeps a change of block, and of element type, out of the code that is compiled for a cursor's loop. */
    @SuppressWarnings("serial") // It has no instance.
    private abstract static class SlowPath extends OutOfLine {
        static long countIn(Header target, Header source, long count, long offset) {
            return convert(target, source, count, offset);
        }

        private static long convert(Header target, Header source, long count, long offset) {
            return target.type.countIn(source.type, count, source.chunk.address(offset));
        }

        static void share(Header target, Header source, long start, long len, long cap) {
            changeBlock(target, source, start, len, cap);
        }

        private static void changeBlock(Header target, Header source, long start, long len, long cap) {
            long block = source.block;
            if (block <= 0 || cap == 0) {
                target.hold(block == NIL ? NIL : EMPTY, target.chunk, 0, len, cap);
            } else if (block == target.block) {
                narrow(target, start, len, cap);
                target.endLoans(block);
            } else {
                source.leaveFirstBlock();
                source.allocator.retain(block);
                target.hold(block, source.chunk, start, len, cap);
            }
        }
    }
}
