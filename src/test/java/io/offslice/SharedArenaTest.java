package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.ChildJvm;
import io.offslice.testing.Garbage;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SharedArenaTest {
    /** Bytes. All that 64 caches, the most there are, can hold of three classes, and a chunk's worth of slack. */
    private static final long BOUND = 16 << 20;

    @Test
    void shortLivedVirtualThreadsLeaveTheFootprintBounded() {
        try (SliceArena arena = SliceArena.ofShared()) {
            try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
                for (int i = 0; i < 200_000; i++) {
                    threads.execute(() -> request(arena));
                }
            }
            assertBounded(arena, 200_000);
        }
    }

    @Test
    void aPoolThatKeepsReplacingItsThreadsLeavesTheFootprintBounded() throws InterruptedException {
        try (SliceArena arena = SliceArena.ofShared()) {
            for (int generation = 0; generation < 250; generation++) {
                List<Thread> pool = Stream.generate(() -> Thread.ofPlatform().start(() -> request(arena)))
                        .limit(4)
                        .toList();
                for (Thread thread : pool) {
                    thread.join();
                }
            }
            assertBounded(arena, 1000);
        }
    }

    /** A cache per thread would strand 33 KiB for each call. */
    private static void request(SliceArena arena) {
        try (ByteSlice slice = ByteSlice.make(arena, 64)) {
            slice.remake(1024).remake(0, 32 << 10);
        }
    }

    private static void assertBounded(SliceArena arena, long requests) {
        ArenaStats stats = arena.stats();
        assertEquals(3 * requests, stats.allocations());
        assertEquals(0, stats.liveBlocks());
        assertTrue(stats.peakReservedBytes() <= BOUND, stats::toString);
        arena.trim();
        assertEquals(0, stats.refresh().reservedBytes());
    }

    /** A virtual thread can lose its carrier while it holds a cache. Those that wait must let it back on. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void virtualThreadsThatWaitForACacheDoNotStarveItsHolder(boolean interrupted) {
        try (SliceArena arena = SliceArena.ofShared();
                SliceScope scope = arena.newScope()) {
            AtomicInteger keptStatus = new AtomicInteger();
            try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
                for (int i = 0; i < 1000; i++) {
                    long bytes = i % 2 == 0 ? 32 << 10 : 40 << 10;
                    threads.execute(() -> {
                        if (interrupted) {
                            Thread.currentThread().interrupt();
                        }
                        ByteSlice.nil(scope).remake(bytes);
                        keptStatus.addAndGet(Thread.interrupted() == interrupted ? 1 : 0);
                    });
                }
            }
            assertEquals(1000, keptStatus.get());
            assertEquals(1000, arena.stats().liveBlocks());
        }
    }

    @Test
    void whatOtherThreadsCachedIsTakenBackBeforeARefusal() {
        long limit = 1 << 20;
        try (SliceArena arena = SliceArena.builder()
                        .shared()
                        .limit(limit)
                        .reserve(limit)
                        .build();
                SliceScope scope = arena.newScope()) {
            cacheBlocksOnOtherThreads(arena);
            assertEquals(limit, ByteSlice.make(scope, limit).len());
            scope.release();

            cacheBlocksOnOtherThreads(arena);
            for (long held = 0; held < limit; held += 4096) {
                ByteSlice.nil(scope).remake(4096);
            }
            assertEquals(limit, arena.stats().liveBytes());
            assertEquals(0, arena.stats().refusals());
            assertThrows(
                    ArenaLimitException.class, () -> ByteSlice.make(scope, 1).close());
        }
    }

    private static void cacheBlocksOnOtherThreads(SliceArena arena) {
        try (ExecutorService threads = Executors.newThreadPerTaskExecutor(Thread::new)) {
            for (int thread = 0; thread < 4; thread++) {
                threads.execute(() -> {
                    try (ByteSlice slice = ByteSlice.nil(arena)) {
                        for (int i = 0; i < 20_000; i++) {
                            slice.remake(1 + i % 256);
                        }
                    }
                });
            }
        }
        assertEquals(0, arena.stats().liveBlocks());
        assertTrue(arena.stats().sizeClasses().stream().anyMatch(row -> row.spanBytes() > 0));
    }

    @Test
    @Tag(ChildJvm.TAG)
    void aProducerAndAConsumerReachASteadyFootprintWithNoGarbage() {
        String output =
                ChildJvm.run(List.of("-XX:TieredStopAtLevel=1"), Pipeline.class).success();
        assertEquals(
                List.of("0 heap bytes to allocate, 0 to release, 0 more reserved", "0 wrong, 0 left"),
                output.lines().toList());
    }

    /** One thread fills batches of headers, and another releases them. */
    static final class Pipeline {
        private static final int BATCH = 1000;
        private static final int BATCHES_PER_PHASE = 100;

        /** The JVM allocates now and then on a thread's behalf, and it is chance when a thread meets a new cache. */
        private static final int MOST_PHASES = 20;

        private final SliceArena arena = SliceArena.ofShared();
        private final LongSlice[] ring =
                Stream.generate(() -> LongSlice.nil(arena)).limit(2 * BATCH).toArray(LongSlice[]::new);
        private final AtomicInteger produced = new AtomicInteger();
        private final AtomicInteger consumed = new AtomicInteger();
        private long wrong;

        public static void main(String[] args) throws Exception {
            Pipeline pipeline = new Pipeline();
            try (ExecutorService consumer = Executors.newSingleThreadExecutor()) {
                String steady = "0 heap bytes to allocate, 0 to release, 0 more reserved";
                String outcome = "";
                for (int phase = 0; phase < MOST_PHASES && !outcome.equals(steady); phase++) {
                    outcome = pipeline.phase(consumer);
                }
                System.out.println(outcome);
            }
            System.out.println(
                    pipeline.wrong + " wrong, " + pipeline.arena.stats().liveBlocks() + " left");
        }

        private String phase(ExecutorService consumer) throws Exception {
            long reserved = arena.stats().peakReservedBytes();
            Future<Long> releasing = consumer.submit(this::consume);
            return produce() + " heap bytes to allocate, " + releasing.get() + " to release, "
                    + (arena.stats().peakReservedBytes() - reserved) + " more reserved";
        }

        private long produce() {
            long before = Garbage.allocated();
            for (int batch = 0; batch < BATCHES_PER_PHASE; batch++) {
                await(consumed, produced.get() - 1);
                for (int i = 0; i < BATCH; i++) {
                    ring[batch % 2 * BATCH + i]
                            .remake(i == 0 ? 5000 : 1 + i % 128)
                            .set(0, batch);
                }
                produced.incrementAndGet();
            }
            return Garbage.allocated() - before;
        }

        private long consume() {
            long before = Garbage.allocated();
            for (int batch = 0; batch < BATCHES_PER_PHASE; batch++) {
                await(produced, consumed.get() + 1);
                for (int i = 0; i < BATCH; i++) {
                    LongSlice slice = ring[batch % 2 * BATCH + i];
                    wrong += slice.get(0) == batch ? 0 : 1;
                    slice.release();
                }
                consumed.incrementAndGet();
            }
            return Garbage.allocated() - before;
        }

        /** The JDK's queues and locks make garbage when they wait. */
        private static void await(AtomicInteger counter, int value) {
            while (counter.get() < value) {
                LockSupport.parkNanos(20_000);
            }
        }
    }
}
