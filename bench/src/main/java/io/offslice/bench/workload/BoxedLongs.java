package io.offslice.bench.workload;

import java.util.ArrayList;
import java.util.Collections;

/** An {@code ArrayList<Long>}. */
final class BoxedLongs implements Longs {
    private final ArrayList<Long> list = new ArrayList<>();

    @Override
    public long grow(int n, long seed, Sink sink) {
        ArrayList<Long> l = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            l.add(seed + i);
        }
        sink.consume(l);
        return l.get(n - 1);
    }

    @Override
    public void reserve(int n) {
        list.ensureCapacity(n);
    }

    @Override
    public void append(int n, long seed) {
        ArrayList<Long> l = list;
        l.clear();
        for (int i = 0; i < n; i++) {
            l.add(seed + i);
        }
    }

    @Override
    public long scan(int n) {
        ArrayList<Long> l = list;
        long sum = 0;
        for (int i = 0; i < n; i++) {
            sum += l.get(i);
        }
        return sum;
    }

    @Override
    public void fill(int n, long value) {
        ArrayList<Long> l = list;
        Long boxed = value;
        for (int i = 0; i < n; i++) {
            l.set(i, boxed);
        }
    }

    @Override
    public long read(int[] indices) {
        ArrayList<Long> l = list;
        long sum = 0;
        for (int index : indices) {
            sum += l.get(index);
        }
        return sum;
    }

    @Override
    public void copyFrom(Longs source, int n) {
        Collections.copy(list, ((BoxedLongs) source).list.subList(0, n));
    }

    @Override
    public Longs sibling() {
        return new BoxedLongs();
    }
}
