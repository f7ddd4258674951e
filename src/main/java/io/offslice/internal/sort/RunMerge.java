package io.offslice.internal.sort;

import static io.offslice.internal.sort.KeySort.CAPACITY;

import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.ByteArrays;
import io.offslice.internal.memory.Chunk;

/**
 * Sorts a range that is a few rising or falling runs, by merging them in place. Two runs that fit the scratch are merged
 * there. Longer ones are first cut into two such pairs, by bulk moves alone:
 *
 * <pre>
 * aaaAAA bbBBBB  ->  aaabb AAABBBB    no small letter is above any capital
 * </pre>
 */
final class RunMerge {
    /** Runs. These take four rounds of merging, which cost about what a radix sort does. */
    private static final int MOST_RUNS = 16;

    /** Elements. Runs shorter than this on average are chance, and a range in no order is given up after two. */
    private static final int RUN = 8;

    /** Bytes that change places at a time. With both ranges, they stay in the first-level cache. */
    private static final int PIECE = 8 << 10;

    private final long[] keys;
    private final long[] starts = new long[MOST_RUNS + 1];
    private final byte[] piece = new byte[PIECE];

    RunMerge(long[] keys) {
        this.keys = keys;
    }

    /** Gives up, with the same elements in some order, if there are many runs. The first is {@code run} long. */
    boolean trySort(KeyBuffer buffer, Chunk chunk, long offset, long n, long run) {
        int runs = 1;
        starts[1] = run;
        for (long at = run; at < n; starts[++runs] = at) {
            if (runs == MOST_RUNS || at < (runs - 1L) * RUN) {
                return false;
            }
            at += buffer.takeRun(chunk, offset + at * buffer.size, n - at);
        }
        // The shortest neighbours go first, so that a long run is merged once.
        for (; runs > 1; runs--) {
            int best = 0;
            for (int r = 1; r < runs - 1; r++) {
                best = starts[r + 2] - starts[r] < starts[best + 2] - starts[best] ? r : best;
            }
            long middle = starts[best + 1];
            merge(buffer, chunk, offset + starts[best] * buffer.size, middle - starts[best], starts[best + 2] - middle);
            System.arraycopy(starts, best + 2, starts, best + 1, runs - best - 1);
        }
        return true;
    }

    /** Merges the {@code a} elements at {@code offset} with the {@code b} that follow. */
    void merge(KeyBuffer buffer, Chunk chunk, long offset, long a, long b) {
        long size = buffer.size;
        long middle = offset + a * size;
        if (a == 0 || b == 0 || buffer.type.get(chunk, middle - size) <= buffer.type.get(chunk, middle)) {
            return;
        }
        long n = a + b;
        if (n <= CAPACITY) {
            buffer.load(chunk, offset, keys, 0, (int) n);
            mergeKeys((int) a, (int) n);
            buffer.store(keys, CAPACITY, (int) n, chunk, offset);
            return;
        }
        // A cut where the runs meet makes the two parts that move equally long, which is the cheapest rotation.
        long cut = Math.min(a, b) >= n / 4 ? a : n / 2;
        long ofA = Math.max(0, cut - b);
        for (long high = Math.min(a, cut); ofA < high; ) {
            long i = (ofA + high) >>> 1;
            if (buffer.type.get(chunk, offset + i * size) <= buffer.type.get(chunk, middle + (cut - i - 1) * size)) {
                ofA = i + 1;
            } else {
                high = i;
            }
        }
        long ofB = cut - ofA;
        rotate(chunk, offset + ofA * size, (a - ofA) * size, ofB * size);
        merge(buffer, chunk, offset, ofA, ofB);
        merge(buffer, chunk, offset + cut * size, a - ofA, b - ofB);
    }

    /**
     * Merges {@code [0, middle)} and {@code [middle, n)} into the scratch half. It works from both ends at once, since
     * each step has to wait for the last one at its own end.
     */
    private void mergeKeys(int middle, int n) {
        long[] k = keys;
        int a = 0;
        int b = middle;
        int lastA = middle - 1;
        int lastB = n - 1;
        int front = CAPACITY;
        int back = CAPACITY + n - 1;
        while (a <= lastA && b <= lastB) {
            for (int end = front + Math.min(lastA - a, lastB - b) + 1; front < end; front++, back--) {
                int takesB = k[b] < k[a] ? 1 : 0;
                k[front] = Math.min(k[a], k[b]);
                a += 1 - takesB;
                b += takesB;
                int takesA = k[lastB] < k[lastA] ? 1 : 0;
                k[back] = Math.max(k[lastA], k[lastB]);
                lastA -= takesA;
                lastB -= 1 - takesA;
            }
        }
        System.arraycopy(k, a <= lastA ? a : b, k, front, back - front + 1);
    }

    /** Exchanges the {@code left} bytes at {@code start} with the {@code right} that follow. */
    private void rotate(Chunk chunk, long start, long left, long right) {
        while (Math.min(left, right) > PIECE) {
            if (left <= right) {
                swap(chunk, start, start + left, left);
                start += left;
                right -= left;
            } else {
                swap(chunk, start + left - right, start + left, right);
                left -= right;
            }
        }
        if (left == 0 || right == 0) {
            return;
        }
        if (left <= right) {
            displace(chunk, start, (int) left, start + left, right, start, start + right);
        } else {
            displace(chunk, start + left, (int) right, start, left, start + right, start);
        }
    }

    private void swap(Chunk chunk, long a, long b, long bytes) {
        for (long done = 0; done < bytes; done += PIECE) {
            int part = (int) Math.min(PIECE, bytes - done);
            displace(chunk, a + done, part, b + done, part, a + done, b + done);
        }
    }

    /** Moves a piece from {@code held} to {@code heldTo}, and meanwhile a range from {@code from} to {@code to}. */
    private void displace(Chunk chunk, long held, int heldBytes, long from, long bytes, long to, long heldTo) {
        ByteArrays.copyOut(chunk, held, piece, 0, heldBytes);
        Bulk.copy(chunk, from, chunk, to, bytes);
        ByteArrays.copyIn(piece, 0, chunk, heldTo, heldBytes);
    }
}
