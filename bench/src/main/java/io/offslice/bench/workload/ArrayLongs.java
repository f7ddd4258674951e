package io.offslice.bench.workload;

import java.util.Arrays;

/** A bare {@code long[]}, doubled by hand, with its length in a local variable. */
final class ArrayLongs implements Longs {
    private long[] array = {};

    @Override
    public long grow(int n, long seed, Sink sink) {
        long[] a = new long[FIRST_CAPACITY];
        for (int i = 0; i < n; i++) {
            if (i == a.length) {
                a = Arrays.copyOf(a, 2 * i);
            }
            a[i] = seed + i;
        }
        sink.consume(a);
        return a[n - 1];
    }

    @Override
    public void reserve(int n) {
        array = new long[n];
    }

    @Override
    public void append(int n, long seed) {
        long[] a = array;
        for (int i = 0; i < n; i++) {
            a[i] = seed + i;
        }
    }

    @Override
    public long scan(int n) {
        long[] a = array;
        long sum = 0;
        for (int i = 0; i < n; i++) {
            sum += a[i];
        }
        return sum;
    }

    @Override
    public void fill(int n, long value) {
        long[] a = array;
        for (int i = 0; i < n; i++) {
            a[i] = value;
        }
    }

    @Override
    public long read(int[] indices) {
        long[] a = array;
        long sum = 0;
        for (int index : indices) {
            sum += a[index];
        }
        return sum;
    }

    @Override
    public void copyFrom(Longs source, int n) {
        System.arraycopy(((ArrayLongs) source).array, 0, array, 0, n);
    }

    @Override
    public Longs sibling() {
        return new ArrayLongs();
    }
}
