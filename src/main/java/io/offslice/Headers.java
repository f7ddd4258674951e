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
        if (lo == 0 && hi >= 0 && hi <= slice.cap && !slice.isClosed() && slice.allocator.isUsable()) {
            slice.setLength(hi);
            return slice;
        }
        return assign(slice, slice, lo, hi);
    }

    /** {@code target = source[lo:]}. */
    static <S extends Header> S assign(S target, Header source, long lo) {
        long len = source.length();
        // Only a race leaves the capacity below the length.
        long cap = Math.max(len, source.cap);
        if (!tryNarrow(target, source, lo, len, cap, cap, target.type.size, target.type.shift)) {
            SlowPath.assign(target, source, 1, lo, len, cap, cap);
        }
        return target;
    }

    /** {@code target = source[lo:hi]}. */
    static <S extends Header> S assign(S target, Header source, long lo, long hi) {
        return assign(target, source, lo, hi, target.type.size, target.type.shift);
    }

    /** The same, for a caller that has the type's size and shift as constants. */
    static <S extends Header> S assign(S target, Header source, long lo, long hi, long size, int shift) {
        long cap = source.cap;
        if (!tryNarrow(target, source, lo, hi, cap, cap, size, shift)) {
            SlowPath.assign(target, source, 2, lo, hi, cap, cap);
        }
        return target;
    }

    /** {@code target = source[lo:hi:max]}. */
    static <S extends Header> S assign(S target, Header source, long lo, long hi, long max) {
        long cap = source.cap;
        if (!tryNarrow(target, source, lo, hi, max, cap, target.type.size, target.type.shift)) {
            SlowPath.assign(target, source, 3, lo, hi, max, cap);
        }
        return target;
    }

    static <S extends Header> S view(S target, Header source, long from, long to) {
        if (holdsBlockOf(target, source) && from >= 0 && from < to && to <= source.length()) {
            long offset = source.offsetOf(from);
            long len = target.type.countIn(source.type, to - from, source.chunk.address(offset));
            narrow(target, offset, len, len, target.type.shift);
        } else {
            SlowPath.view(target, source, from, to);
        }
        return target;
    }

    /** The usual case, as with a cursor: the target holds the source's block already, and this thread may change it. */
    private static boolean holdsBlockOf(Header target, Header source) {
        long block = source.block;
        return block == target.block
                && block > 0
                && target.allocator == source.allocator
                && target.allocator.isUsable()
                && !target.hasLoans();
    }

    /** Reslices in the usual case, if the range is good and leaves some capacity, and less than a header has itself. */
    private static boolean tryNarrow(
            Header target, Header source, long lo, long hi, long max, long cap, long size, int shift) {
        boolean good = lo >= 0 && lo <= hi && hi <= max && lo < max && max <= cap && target.type == source.type;
        if (!good || !holdsBlockOf(target, source) || (target == source && max - lo == cap)) {
            return false;
        }
        narrow(target, source.start + lo * size, hi - lo, max - lo, shift);
        return true;
    }

    /** The general case: points a header at part of a source's block. */
    private static void share(Header target, Header source, long start, long len, long cap) {
        long block = source.block;
        if (block <= 0 || cap == 0) {
            target.hold(block == NIL ? NIL : EMPTY, target.chunk, 0, len, cap);
        } else if (block == target.block) {
            narrow(target, start, len, cap, target.type.shift);
            target.endLoans(block);
        } else {
            target.hold(retainBlockOf(source), source.chunk, start, len, cap);
        }
    }

    private static void narrow(Header slice, long start, long len, long cap, int shift) {
        slice.room = 0;
        slice.wantedCap = 0;
        slice.setRange(start, len, cap, shift);
    }

    /** Empties a slice, and lets its block go if anything else holds that. */
    static <S extends Header> S clear(S slice) {
        slice.checkAccess();
        slice.endLoans(NIL);
        long block = slice.block;
        if (block > 0 && slice.allocator.isShared(block)) {
            slice.hold(EMPTY, slice.chunk, 0, 0, 0);
        } else {
            slice.end = slice.start;
        }
        return slice;
    }

    /** Takes a share of the slice's block, if it has one, and returns what {@link #release} needs. */
    static long retain(Header slice) {
        slice.checkAccess();
        return retainBlockOf(slice);
    }

    private static long retainBlockOf(Header slice) {
        long block = slice.prepareToShare();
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
        long end = a.end;
        long stop = a.stop;
        long cap = a.cap;
        int room = a.room;
        int wantedCap = a.wantedCap;
        Loans loans = a.loans;
        a.block = other;
        a.start = b.start;
        a.end = b.end;
        a.stop = b.stop;
        a.cap = b.cap;
        a.room = b.room;
        a.wantedCap = b.wantedCap;
        b.block = block;
        b.start = start;
        b.end = end;
        b.stop = stop;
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
        target.checkAccess();
        source.checkOpen();
        if (target.allocator != source.allocator) {
            throw OutOfLine.build(() -> new IllegalArgumentException("different arenas: a slice of "
                    + target.home.arena.name() + " cannot hold a block of " + source.home.arena.name()
                    + "; copy with appendAll or copyFrom"));
        }
    }

    /** Keeps a change of block, and of element type, out of the code that is compiled for a cursor's loop. */
    @SuppressWarnings("serial") // It has no instance.
    private abstract static class SlowPath extends OutOfLine {
        static void assign(Header target, Header source, int indices, long lo, long hi, long max, long cap) {
            assignAny(target, source, indices, lo, hi, max, cap);
        }

        /** Go's message for a bad range depends on how many indices were given. */
        private static void assignAny(Header target, Header source, int indices, long lo, long hi, long max, long cap) {
            checkPair(target, source);
            switch (indices) {
                case 1 -> Panics.checkSlice(lo, hi);
                case 2 -> Panics.checkSlice(lo, hi, cap);
                default -> Panics.checkSlice(lo, hi, max, cap);
            }
            if (target == source && lo == 0 && max == cap) {
                target.setLength(hi);
            } else {
                share(target, source, source.offsetOf(lo), hi - lo, max - lo);
            }
        }

        static void view(Header target, Header source, long from, long to) {
            viewAny(target, source, from, to);
        }

        private static void viewAny(Header target, Header source, long from, long to) {
            checkSameArena(target, source);
            long offset = source.checkRange(from, to);
            long len = target.type.countIn(source.type, to - from, source.chunk.address(offset));
            share(target, source, offset, len, len);
        }
    }
}
