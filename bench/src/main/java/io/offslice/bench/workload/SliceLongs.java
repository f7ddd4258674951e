package io.offslice.bench.workload;

import io.offslice.LongSlice;
import io.offslice.SliceArena;

/** A {@code LongSlice} in a confined arena, through one reused header. */
class SliceLongs implements Longs {
    final SliceArena arena;
    private final LongSlice slice;
    private final boolean ownsArena;

    SliceLongs() {
        this(SliceArena.ofConfined(), true);
    }

    private SliceLongs(SliceArena arena, boolean ownsArena) {
        this.arena = arena;
        this.ownsArena = ownsArena;
        this.slice = LongSlice.nil(arena);
    }

    @Override
    public long grow(int n, long seed, Sink sink) {
        LongSlice s = slice;
        for (int i = 0; i < n; i++) {
            s.append(seed + i);
        }
        sink.consume(s);
        long last = s.get(n - 1);
        s.release();
        return last;
    }

    @Override
    public void reserve(int n) {
        slice.remake(0, n);
    }

    @Override
    public void append(int n, long seed) {
        LongSlice s = slice.reslice(0, 0);
        for (int i = 0; i < n; i++) {
            s.append(seed + i);
        }
    }

    @Override
    public void appendWithinCap(int n, long seed) {
        LongSlice s = slice.reslice(0, 0);
        for (int i = 0; i < n; i++) {
            s.appendWithinCap(seed + i);
        }
    }

    @Override
    public long scan(int n) {
        LongSlice s = slice;
        long sum = 0;
        for (long i = 0; i < n; i++) {
            sum += s.get(i);
        }
        return sum;
    }

    @Override
    public void fill(int n, long value) {
        LongSlice s = slice;
        for (long i = 0; i < n; i++) {
            s.set(i, value);
        }
    }

    @Override
    public long read(int[] indices) {
        LongSlice s = slice;
        long sum = 0;
        for (int index : indices) {
            sum += s.get(index);
        }
        return sum;
    }

    @Override
    public void copyFrom(Longs source, int n) {
        slice.copyFrom(0, ((SliceLongs) source).slice, 0, n);
    }

    @Override
    public Longs sibling() {
        return new SliceLongs(arena, false);
    }

    @Override
    public void close() {
        slice.close();
        if (ownsArena) {
            arena.close();
        }
    }

    /** Grows through a new header each time. */
    static final class FreshHeader extends SliceLongs {
        @Override
        public long grow(int n, long seed, Sink sink) {
            try (LongSlice s = LongSlice.nil(arena)) {
                for (int i = 0; i < n; i++) {
                    s.append(seed + i);
                }
                sink.consume(s);
                return s.get(n - 1);
            }
        }
    }
}
