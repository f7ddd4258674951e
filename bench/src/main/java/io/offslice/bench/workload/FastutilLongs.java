package io.offslice.bench.workload;

import it.unimi.dsi.fastutil.longs.LongArrayList;

/** fastutil's {@code LongArrayList}, through its unboxed methods. */
final class FastutilLongs implements Longs {
    private final LongArrayList list = new LongArrayList();

    @Override
    public long grow(int n, long seed, Sink sink) {
        LongArrayList l = new LongArrayList();
        for (int i = 0; i < n; i++) {
            l.add(seed + i);
        }
        sink.consume(l);
        return l.getLong(n - 1);
    }

    @Override
    public void reserve(int n) {
        list.ensureCapacity(n);
    }

    @Override
    public void append(int n, long seed) {
        LongArrayList l = list;
        l.clear();
        for (int i = 0; i < n; i++) {
            l.add(seed + i);
        }
    }

    @Override
    public long scan(int n) {
        LongArrayList l = list;
        long sum = 0;
        for (int i = 0; i < n; i++) {
            sum += l.getLong(i);
        }
        return sum;
    }

    @Override
    public void fill(int n, long value) {
        LongArrayList l = list;
        for (int i = 0; i < n; i++) {
            l.set(i, value);
        }
    }

    @Override
    public long read(int[] indices) {
        LongArrayList l = list;
        long sum = 0;
        for (int index : indices) {
            sum += l.getLong(index);
        }
        return sum;
    }

    @Override
    public void copyFrom(Longs source, int n) {
        ((FastutilLongs) source).list.getElements(0, list.elements(), 0, n);
    }

    @Override
    public Longs sibling() {
        return new FastutilLongs();
    }
}
