package io.offslice;

import java.util.Arrays;

/** Go's slices at their plainest: immutable headers over heap arrays, with the collector to free them. */
@SuppressWarnings("ArrayRecordComponent")
record GoSlice(Growth growth, int size, byte[] array, int start, int len, int cap, boolean nil) {
    static GoSlice nil(Growth growth, int size) {
        return new GoSlice(growth, size, new byte[0], 0, 0, 0, true);
    }

    GoSlice make(int newLen, int newCap) {
        return new GoSlice(growth, size, new byte[newCap * size], 0, newLen, newCap, false);
    }

    GoSlice slice(int lo, int hi, int max) {
        return new GoSlice(growth, size, array, start + lo, hi - lo, max - lo, nil);
    }

    byte[] bytes(int from, int to) {
        return Arrays.copyOfRange(array, (start + from) * size, (start + to) * size);
    }

    void write(int index, byte[] bytes) {
        System.arraycopy(bytes, 0, array, (start + index) * size, bytes.length);
    }

    GoSlice append(int n, byte[] bytes) {
        GoSlice result = slice(0, len + n, cap);
        if (len + n > cap) {
            result = make(len + n, (int) growth.nextCap(len, cap, len + n, size));
            result.write(0, bytes(0, len));
        }
        result.write(len, bytes);
        return result;
    }

    GoSlice replace(int i, int j, int n, byte[] bytes) {
        byte[] rest = Arrays.copyOf(bytes, (n + len - j) * size);
        System.arraycopy(bytes(j, len), 0, rest, n * size, (len - j) * size);
        GoSlice result = slice(0, i, cap).append(n + len - j, rest);
        if (result.len < len) {
            write(result.len, new byte[(len - result.len) * size]);
        }
        return result;
    }
}
