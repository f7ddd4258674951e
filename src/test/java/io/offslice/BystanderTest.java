package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.arena.Invariants;
import io.offslice.testing.FlakySource;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** While one thread is held inside the system, others go on. A thread that waited for it would hang the test. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BystanderTest {
    private static final int MIB = 1 << 20;

    private final FlakySource source = new FlakySource(true);
    private final Semaphore resume = new Semaphore(0);

    @Test
    void noThreadWaitsForAnothersCallToTheSystem() {
        List<Consumer<SliceArena>> slowWork = List.of(
                arena -> ByteSlice.make(arena, 64 * MIB).close(),
                arena -> {
                    try (SliceScope scope = arena.newScope()) {
                        for (int i = 0; i < 2000; i++) {
                            ByteSlice.nil(scope).remake(16_384);
                        }
                    }
                },
                SliceArena::trim,
                arena -> arena.trimIdle(Duration.ZERO));
        for (Consumer<SliceArena> work : slowWork) {
            try (SliceArena arena = SliceArena.builder().shared().build(source)) {
                ByteSlice.make(arena, 8 * MIB).close();
                CompletableFuture<Void> held = holdInTheSystem(() -> work.accept(arena));
                for (int bytes : new int[] {8, 16_384, 40_000, 2 * MIB}) {
                    try (ByteSlice slice = ByteSlice.make(arena, bytes).append(1)) {
                        assertEquals(1, slice.get(bytes));
                    }
                }
                resume.release();
                held.join();
                Invariants.check(arena.allocator);
            }
            assertEquals(0, source.outstanding);
        }
    }

    @Test
    void aRequestAtTheLimitWaitsForTheChunkThatIsLeaving() {
        try (SliceArena arena = SliceArena.builder().shared().limit(8 * MIB).build(source)) {
            ByteSlice.make(arena, 8 * MIB).close();
            CompletableFuture<Void> trim = holdInTheSystem(arena::trim);
            resumeOnceWaiting(Thread.currentThread());
            assertEquals(7 * MIB, ByteSlice.make(arena, 7 * MIB).len());
            trim.join();
        }
    }

    @Test
    void closingWaitsForTheChunkThatIsComing() {
        SliceArena arena = SliceArena.builder().shared().build(source);
        CompletableFuture<Void> make =
                holdInTheSystem(() -> assertThrows(IllegalStateException.class, () -> ByteSlice.make(arena, MIB)));
        resumeOnceWaiting(Thread.currentThread());
        arena.close();
        make.join();
        assertTrue(source.taken.contains((long) MIB));
        assertEquals(0, source.outstanding);
    }

    /** Starts some work, and returns once it is inside its first call to the source. */
    private CompletableFuture<Void> holdInTheSystem(Runnable work) {
        Semaphore inside = new Semaphore(0);
        AtomicBoolean first = new AtomicBoolean(true);
        source.fails = _ -> {
            if (first.getAndSet(false)) {
                inside.release();
                resume.acquireUninterruptibly();
            }
            return false;
        };
        CompletableFuture<Void> done =
                CompletableFuture.runAsync(work, Thread.ofPlatform().daemon()::start);
        inside.acquireUninterruptibly();
        return done;
    }

    private void resumeOnceWaiting(Thread waiter) {
        Thread.ofPlatform().daemon().start(() -> {
            while (waiter.getState() != Thread.State.TIMED_WAITING) {
                Thread.onSpinWait();
            }
            resume.release();
        });
    }
}
