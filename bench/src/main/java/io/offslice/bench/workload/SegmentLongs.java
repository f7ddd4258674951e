package io.offslice.bench.workload;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.openjdk.jmh.infra.Blackhole;

/** A {@code MemorySegment} of a confined FFM arena, doubled by hand. */
final class SegmentLongs implements Longs {
    private final Arena arena = Arena.ofConfined();
    private MemorySegment segment = MemorySegment.NULL;

    @Override
    public long grow(int n, long seed, Blackhole sink) {
        try (Arena scratch = Arena.ofConfined()) {
            long capacity = FIRST_CAPACITY;
            MemorySegment s = scratch.allocate(JAVA_LONG, capacity);
            for (int i = 0; i < n; i++) {
                if (i == capacity) {
                    capacity *= 2;
                    s = scratch.allocate(JAVA_LONG, capacity).copyFrom(s);
                }
                s.setAtIndex(JAVA_LONG_UNALIGNED, i, seed + i);
            }
            sink.consume(s);
            return s.getAtIndex(JAVA_LONG_UNALIGNED, n - 1);
        }
    }

    @Override
    public void reserve(int n) {
        segment = arena.allocate(JAVA_LONG, n);
    }

    @Override
    public void append(int n, long seed) {
        MemorySegment s = segment;
        for (int i = 0; i < n; i++) {
            s.setAtIndex(JAVA_LONG_UNALIGNED, i, seed + i);
        }
    }

    @Override
    public long scan() {
        MemorySegment s = segment;
        long sum = 0;
        for (long i = 0, n = s.byteSize() / Long.BYTES; i < n; i++) {
            sum += s.getAtIndex(JAVA_LONG_UNALIGNED, i);
        }
        return sum;
    }

    @Override
    public void fill(long value) {
        MemorySegment s = segment;
        for (long i = 0, n = s.byteSize() / Long.BYTES; i < n; i++) {
            s.setAtIndex(JAVA_LONG_UNALIGNED, i, value);
        }
    }

    @Override
    public long read(int[] indices) {
        MemorySegment s = segment;
        long sum = 0;
        for (int index : indices) {
            sum += s.getAtIndex(JAVA_LONG_UNALIGNED, index);
        }
        return sum;
    }

    @Override
    public void copyFrom(Longs source) {
        segment.copyFrom(((SegmentLongs) source).segment);
    }

    @Override
    public Longs sibling() {
        return new SegmentLongs();
    }

    @Override
    public void close() {
        arena.close();
    }
}
