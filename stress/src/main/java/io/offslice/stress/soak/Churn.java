package io.offslice.stress.soak;

import io.offslice.SliceArena;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Stream;

/** {@link Worker}s on one arena, swapping parcels. The seed fixes each one's dice, but not how they interleave. */
final class Churn {
    /** More than a small machine has cores, so that threads are also preempted while they hold a cache. */
    static final int THREADS = 4;

    /** Operations between two updates of the shared counters. */
    static final int BATCH = 1000;

    private final AtomicReferenceArray<Parcel> exchange = new AtomicReferenceArray<>(64);
    private final AtomicLong operations = new AtomicLong();
    private final AtomicLong wrongBytes = new AtomicLong();
    private final List<CompletableFuture<Void>> workers;
    private volatile boolean stopped;

    /** Starts the threads. Each ends after so many batches, or when told to stop. */
    Churn(SliceArena arena, long seed, long batches) {
        for (int i = 0; i < exchange.length(); i++) {
            exchange.set(i, new Parcel(arena));
        }
        SplittableRandom seeds = new SplittableRandom(seed);
        workers = Stream.generate(() -> new Worker(arena, exchange, seeds.split()))
                .limit(THREADS)
                .map(worker -> CompletableFuture.runAsync(
                        () -> work(worker, batches), Thread.ofPlatform().daemon()::start))
                .toList();
    }

    private void work(Worker worker, long batches) {
        for (long batch = 0; batch < batches && !stopped; batch++) {
            long wrong = 0;
            for (int i = 0; i < BATCH; i++) {
                wrong += worker.step();
            }
            wrongBytes.addAndGet(wrong);
            operations.addAndGet(BATCH);
        }
        wrongBytes.addAndGet(worker.finish());
    }

    long operations() {
        return operations.get();
    }

    long wrongBytes() {
        return wrongBytes.get();
    }

    boolean hasFailed() {
        return wrongBytes() > 0 || workers.stream().anyMatch(CompletableFuture::isCompletedExceptionally);
    }

    void stop() {
        stopped = true;
    }

    /** Waits for the threads, throws what any of them threw, and closes the last slices. */
    void join() {
        workers.forEach(CompletableFuture::join);
        for (int i = 0; i < exchange.length(); i++) {
            wrongBytes.addAndGet(Worker.retire(exchange.get(i)));
        }
    }
}
