package io.offslice.bench.structures;

import io.offslice.bench.harness.Prepared;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;

/** A heap or a queue of constant size. An operation removes the first key and adds a greater one, as a timer does. */
public abstract class Steady extends Prepared {
    private static final int OPERATIONS = 1000;

    /** The bound on what is added to a key. It is far above the number of keys, so few are equal. */
    private static final int LONGEST_DELAY = 1 << 30;

    @Param("1000")
    public int n;

    /** Whether the least key is the first. Otherwise the oldest is. */
    @Param("true")
    public boolean isHeap;

    private final SplittableRandom random = new SplittableRandom(1);

    abstract void add(long key);

    abstract long removeFirst();

    @Override
    protected void open() {
        random.longs(n, 0, LONGEST_DELAY).forEach(this::add);
    }

    @Benchmark
    @OperationsPerInvocation(OPERATIONS)
    public long run() {
        long sum = 0;
        for (int i = 0; i < OPERATIONS; i++) {
            long key = removeFirst();
            // A queue ignores its keys, and a random number would cost it as much as the operation.
            add(key + (isHeap ? random.nextInt(LONGEST_DELAY) : 1));
            sum += key;
        }
        return sum;
    }
}
