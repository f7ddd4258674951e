package io.offslice;

import static io.offslice.Slice.EMPTY;
import static io.offslice.Slice.NIL;

import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.Chunk;

/**
 * Operations on headers alone: reslicing, assigning, moving and releasing.
 *
 * <p>An {@code Error} can strike at any call. So a share is taken before a header records it and released after the
 * header has forgotten it, and no call comes between the writes to a header's fields.
 */
@SuppressWarnings("ReferenceEquality") // A header is equal only to itself.
final class Headers {
    private Headers() {}

    /** {@code target = source[lo:]}. */
    static <S extends Slice> S assign(S target, Slice source, long lo) {
        checkPair(target, source);
        long len = source.len;
        Panics.checkSlice(lo, len);
        // Only a race leaves the capacity below the length.
        return reslice(target, source, lo, len, Math.max(len, source.cap));
    }

    /** {@code target = source[lo:hi]}. */
    static <S extends Slice> S assign(S target, Slice source, long lo, long hi) {
        checkPair(target, source);
        long cap = source.cap;
        Panics.checkSlice(lo, hi, cap);
        return reslice(target, source, lo, hi, cap);
    }

    /** {@code target = source[lo:hi:max]}. */
    static <S extends Slice> S assign(S target, Slice source, long lo, long hi, long max) {
        checkPair(target, source);
        Panics.checkSlice(lo, hi, max, source.cap);
        return reslice(target, source, lo, hi, max);
    }

    private static <S extends Slice> S reslice(S target, Slice source, long lo, long hi, long max) {
        if (target != source || lo != 0 || max != source.cap) {
            Growslice.leaveRoom(source);
        }
        return share(target, source, source.offsetOf(lo), hi - lo, max - lo);
    }

    static <S extends Slice> S view(S target, Slice source, long from, long to) {
        checkSameArena(target, source);
        long offset = source.checkRange(from, to);
        long len = target.type.countIn(source.type, to - from, source.chunk.address(offset));
        Growslice.leaveRoom(source);
        return share(target, source, offset, len, len);
    }

    /** Points a header at part of a source's block. */
    private static <S extends Slice> S share(S target, Slice source, long offset, long len, long cap) {
        long block = source.block;
        if (block <= 0 || cap == 0) {
            hold(target, block == NIL ? NIL : EMPTY, target.chunk, 0, len, cap);
        } else if (block == target.block) {
            target.start = offset;
            target.len = len;
            target.cap = cap;
        } else {
            source.allocator().retain(block);
            hold(target, block, source.chunk, offset, len, cap);
        }
        return target;
    }

    /** Takes a share of the slice's block, if it has one, so that nothing frees what a borrowed view shows. */
    static long pin(Slice slice) {
        slice.checkAccess();
        long block = slice.block;
        if (block > 0) {
            slice.allocator().retain(block);
        }
        return block;
    }

    /** Releases what {@link #pin} returned. */
    static void unpin(Slice slice, long pin) {
        if (pin > 0) {
            slice.allocator().release(pin);
        }
    }

    /** {@code target, source = source, nil}. */
    static <S extends Slice> S move(S target, Slice source) {
        checkPair(target, source);
        if (target != source) {
            exchange(target, source);
            clear(source);
        }
        return target;
    }

    /** {@code a, b = b, a}. */
    static <S extends Slice> S swap(S a, Slice b) {
        checkPair(a, b);
        exchange(a, b);
        return a;
    }

    private static void exchange(Slice a, Slice b) {
        long block = a.block;
        long other = b.block;
        boolean watched = a.home.watched || b.home.watched;
        if (watched) {
            a.home.willHold(a, other);
            b.home.willHold(b, block);
        }
        Chunk chunk = a.chunk;
        long offset = a.start;
        long len = a.len;
        long cap = a.cap;
        a.block = other;
        a.chunk = b.chunk;
        a.start = b.start;
        a.len = b.len;
        a.cap = b.cap;
        b.block = block;
        b.chunk = chunk;
        b.start = offset;
        b.len = len;
        b.cap = cap;
        if (watched) {
            a.home.holds(a, other);
            b.home.holds(b, block);
        }
    }

    static <S extends Slice> S release(S slice) {
        slice.checkAccess();
        clear(slice);
        return slice;
    }

    private static void clear(Slice slice) {
        long old = forget(slice);
        if (old > 0) {
            slice.allocator().release(old);
        }
    }

    /** Makes a header nil, and returns the block whose share is now the caller's. */
    static long forget(Slice slice) {
        long old = slice.block;
        slice.block = NIL;
        slice.start = 0;
        slice.len = 0;
        slice.cap = 0;
        Home home = slice.home;
        if (home.watched) {
            home.holds(slice, NIL);
        }
        return old;
    }

    /** Gives a header a share that the caller has, and releases its old one. */
    static void hold(Slice slice, long block, Chunk chunk, long offset, long len, long cap) {
        Home home = slice.home;
        if (home.watched) {
            home.willHold(slice, block);
        }
        long old = slice.block;
        slice.block = block;
        // Mostly it is the same chunk, and the test is far cheaper than the collector's write barrier.
        if (slice.chunk != chunk) {
            slice.chunk = chunk;
        }
        slice.start = offset;
        slice.len = len;
        slice.cap = cap;
        if (home.watched) {
            home.holds(slice, block);
        }
        if (old > 0) {
            home.allocator.release(old);
        }
    }

    /** Checks that two headers could hold the same block. */
    static void checkPair(Slice target, Slice source) {
        checkSameArena(target, source);
        target.type.checkSameAs(source.type);
    }

    private static void checkSameArena(Slice target, Slice source) {
        target.checkAccess();
        source.checkOpen();
        if (target.allocator() != source.allocator()) {
            throw new IllegalArgumentException(
                    "different arenas: a slice of " + target.arena().name() + " cannot hold a block of "
                            + source.arena().name() + "; copy with appendAll or copyFrom");
        }
    }
}
