package io.offslice;

import static io.offslice.Slice.EMPTY;
import static io.offslice.Slice.NIL;

import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.Chunk;

/** Operations on headers alone: reslicing, assigning, moving and releasing. All share counting goes through here. */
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
        long block = source.block;
        if (block > 0 && lo == max) {
            block = EMPTY;
        }
        if (source.room != 0 && (target != source || lo != 0 || max != source.cap)) {
            // Threads that only read through one header may all get here; they all write the same value.
            source.room = 0;
        }
        if (target != source || block != target.block) {
            if (block > 0) {
                source.allocator().retain(block);
            }
            hold(target, block, source.chunk);
        }
        target.offset = source.offsetOf(lo);
        target.len = hi - lo;
        target.cap = max - lo;
        return target;
    }

    static <S extends Slice> S view(S target, Slice source, long from, long to) {
        checkSameArena(target, source);
        long offset = source.checkRange(from, to);
        long len = target.type.countIn(source.type, to - from, source.chunk.address(offset));
        reslice(target, source, from, to, to);
        target.len = len;
        target.cap = len;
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
            hold(target, NIL, target.chunk);
            target.len = 0;
            target.cap = 0;
            exchange(target, source);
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
        Chunk chunk = a.chunk;
        long offset = a.offset;
        long len = a.len;
        long cap = a.cap;
        a.offset = b.offset;
        a.len = b.len;
        a.cap = b.cap;
        b.offset = offset;
        b.len = len;
        b.cap = cap;
        point(a, b.block, b.chunk);
        point(b, block, chunk);
    }

    static <S extends Slice> S release(S slice) {
        slice.checkAccess();
        if (slice.block > 0) {
            Growslice.remember(slice);
        }
        slice.len = 0;
        slice.cap = 0;
        hold(slice, NIL, slice.chunk);
        return slice;
    }

    /** Gives a header a share that the caller has, and releases its old one. The caller sets offset, len and cap. */
    static void hold(Slice slice, long block, Chunk chunk) {
        long old = slice.block;
        point(slice, block, chunk);
        if (old > 0) {
            slice.allocator().release(old);
        }
    }

    /** As {@link #hold}, for a caller that has taken the old share elsewhere. */
    static void point(Slice slice, long block, Chunk chunk) {
        slice.block = block;
        slice.room = 0;
        // Mostly it is the same chunk, and the test is far cheaper than the collector's write barrier.
        if (slice.chunk != chunk) {
            slice.chunk = chunk;
            slice.shortcut = chunk.shortcut();
        }
        if (slice.watched) {
            tellWatchers(slice);
        }
    }

    private static void tellWatchers(Slice slice) {
        SliceScope scope = slice.scope;
        if (scope != null) {
            scope.update(slice);
        }
        Leaks leaks = slice.arena().leaks;
        if (leaks != null) {
            leaks.update(slice);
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
