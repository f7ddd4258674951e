package io.offslice.bench.service;

import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;

/** The day's requests, which are the same for every store, and how long they took. */
final class Load {
    static final int SMALLEST = 16;
    static final int LARGEST = 16 << 20;

    /** The blocks at the peak for each in the steady state. */
    static final int BURST_FACTOR = 10;

    static final int SURVIVOR_ODDS = 100;

    /**
     * The exponent of the sizes' Pareto distribution. The median block has 40 bytes and the mean 1.5 KiB; a quarter of the
     * bytes are in blocks below 64 KiB, and half in those above 1 MiB. So both small and large blocks decide the footprint.
     */
    private static final double TAIL = 0.75;

    /** The steady state replaces this fraction of its blocks in a tick. */
    private static final int REPLACED_ONE_IN = 20;

    private static final int QUIET_SLOWDOWN = 10;

    /** The time of each allocation, and of each allocation with the writing of its whole block. */
    final Histogram allocating = new Histogram(TimeUnit.MINUTES.toNanos(1), 3);

    final Histogram filling = new Histogram(TimeUnit.MINUTES.toNanos(1), 3);

    private final SplittableRandom random = new SplittableRandom(1);
    private final byte[] contents = new byte[64 << 10];
    private final Store store;
    private final int steadyBlocks;
    /** The size of each slot's block, or 0. */
    private final int[] sizes;

    private int blocks;
    private int quietTurn;
    private long liveBytes;
    private long digest;

    /** Takes a store with {@link #BURST_FACTOR} slots for each block of the steady state. */
    Load(Store store, int steadyBlocks) {
        this.store = store;
        this.steadyBlocks = steadyBlocks;
        sizes = new int[BURST_FACTOR * steadyBlocks];
        random.nextBytes(contents);
    }

    /** Serves one tick of a phase, of which this fraction is then over. */
    void tick(Phase phase, double progress) {
        switch (phase) {
            case STEADY, PEAK -> growTo(steadyBlocks);
            case BURST -> growTo((int) (steadyBlocks * (1 + (BURST_FACTOR - 1) * progress)));
            case QUIET -> {
                endBurst();
                store.trim();
            }
        }
        int replaced = Math.ceilDiv(steadyBlocks, REPLACED_ONE_IN * (phase == Phase.QUIET ? QUIET_SLOWDOWN : 1));
        for (int i = 0; i < replaced; i++) {
            // The quiet goes round the steady blocks, so that by its end only the survivors date from the burst.
            int slot = phase == Phase.QUIET ? quietTurn++ % blocks : random.nextInt(blocks);
            release(slot);
            allocate(slot);
        }
    }

    long liveBytes() {
        return liveBytes;
    }

    /** Returns a digest of the last bytes of all blocks released. */
    long digest() {
        return digest;
    }

    private void growTo(int count) {
        while (blocks < count) {
            allocate(blocks++);
        }
    }

    /** The survivors stay, beyond the slots that are replaced. */
    private void endBurst() {
        while (blocks > steadyBlocks) {
            blocks--;
            if (random.nextInt(SURVIVOR_ODDS) != 0) {
                release(blocks);
            }
        }
    }

    private void allocate(int slot) {
        double beyondLargest = Math.pow((double) SMALLEST / LARGEST, TAIL);
        int bytes = (int) (SMALLEST * Math.pow(random.nextDouble(beyondLargest, 1), -1 / TAIL));
        long start = System.nanoTime();
        store.allocate(slot, bytes);
        long allocated = System.nanoTime();
        for (int at = 0; at < bytes; at += contents.length) {
            store.write(slot, at, contents, Math.min(contents.length, bytes - at));
        }
        filling.recordValue(System.nanoTime() - start);
        allocating.recordValue(allocated - start);
        sizes[slot] = bytes;
        liveBytes += bytes;
    }

    private void release(int slot) {
        digest = 31 * digest + store.release(slot, sizes[slot] - 1);
        liveBytes -= sizes[slot];
        sizes[slot] = 0;
    }
}
