package io.offslice.misuse;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.LongSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import io.offslice.internal.memory.SliceAccess;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** A shared arena is closed while other threads use it. */
@Tag("long")
class CloseRaceTest {
    private static final int ROUNDS = Integer.getInteger("offslice.closeRounds", 30);

    @Test
    void inAChildJvm() {
        Scenarios.assertPass(CloseRaceTest.class, "-Doffslice.closeRounds=" + ROUNDS);
    }

    /** The loops hold nothing that would make the JIT read a flag again, and run long enough to be compiled. */
    @Scenarios.Scenario
    static void underCompiledLoops() throws Exception {
        SliceArena arena = SliceArena.ofShared();
        LongSlice slice = LongSlice.make(arena, 1024);
        MemorySegment borrowed = slice.asSegment();
        List<Executable> loops = List.of(
                () -> {
                    for (long i = 0; slice.get(i & 511) == 0; ) {
                        i++;
                    }
                },
                () -> {
                    for (long i = 0; ; i++) {
                        slice.set(512 + (i & 511), i);
                    }
                },
                () -> {
                    for (long i = 0; ; i++) {
                        borrowed.setAtIndex(JAVA_LONG, 512 + (i & 511), i);
                    }
                });
        List<Future<?>> threads = new ArrayList<>();
        loops.forEach(loop -> threads.add(Scenarios.start(() -> assertThrows(IllegalStateException.class, loop))));
        threads.add(Scenarios.start(() -> {
            long polls = 0;
            while (arena.isOpen()) {
                polls++;
            }
            return polls;
        }));
        Thread.sleep(500);
        arena.close();
        for (Future<?> thread : threads) {
            thread.get();
        }
        assertEquals(0, arena.stats().reservedBytes());
    }

    @Scenarios.Scenario
    static void underEveryMethod() throws Exception {
        for (int round = 0; round < ROUNDS; round++) {
            SliceArena arena = SliceArena.ofShared();
            CountDownLatch busy = new CountDownLatch(Subject.values().length);
            List<Future<Exception>> threads = new ArrayList<>();
            for (Subject subject : Subject.values()) {
                SplittableRandom random = new SplittableRandom(round);
                threads.add(Scenarios.start(() -> useUntilClosed(arena, subject, random, busy)));
            }
            busy.await();
            closeAgainUntilFree(arena);
            for (Future<Exception> thread : threads) {
                if (!"the arena is closed".equals(thread.get().getMessage())) {
                    throw thread.get();
                }
            }
            assertEquals(0, arena.stats().reservedBytes());
        }
    }

    /** The instant that a race seldom hits: a method has found the arena open, and then its memory goes. */
    @Scenarios.Scenario
    static void betweenTheCheckAndTheAccess() {
        Set<String> failed = new TreeSet<>();
        for (Subject subject : Subject.values()) {
            SliceScope scope = SliceArena.ofShared().newScope();
            Slice memory = subject.filled(scope, 256);
            SliceAccess.get().chunk(memory).close();
            SplittableRandom random = new SplittableRandom(1);
            for (Call call : subject.calls()) {
                for (int attempt = 0; attempt < 8; attempt++) {
                    try {
                        call.invoke(memory.slice(0, 8), memory.slice(0, 8), random, 4);
                    } catch (IndexOutOfBoundsException
                            | IllegalArgumentException
                            | NoSuchElementException badArgument) {
                        // Made-up arguments may be out of range, or name an empty one.
                    } catch (IllegalStateException e) {
                        assertEquals("the arena is closed", e.getMessage(), call::toString);
                        failed.add(call.name());
                    }
                }
            }
        }
        assertTrue(failed.containsAll(Set.of("get", "append", "appendAll", "copyTo", "writeTo")), failed::toString);
    }

    /** Returns what ended the work. Closing the scope afterwards must not throw. */
    private static Exception useUntilClosed(
            SliceArena arena, Subject subject, SplittableRandom random, CountDownLatch busy) {
        List<Call> calls = subject.calls();
        try (SliceScope scope = arena.newScope()) {
            Slice slice = subject.nil(scope);
            Slice other = subject.nil(scope);
            for (int i = 0; ; i++) {
                if (i == 100) {
                    busy.countDown();
                }
                try {
                    other.remake(random.nextInt(i % 16 == 0 ? 50_000 : 50));
                    slice.remake(16);
                    calls.get(random.nextInt(calls.size())).invoke(slice, other, random, 8);
                } catch (IndexOutOfBoundsException | IllegalArgumentException | NoSuchElementException badArgument) {
                    // Made-up arguments may be out of range, or name an empty one.
                }
            }
        } catch (IllegalStateException e) {
            assertEquals(0, e.getSuppressed().length);
            return e;
        }
    }

    /** Some of the methods lend memory to a channel or a checksum for a moment. */
    private static void closeAgainUntilFree(SliceArena arena) throws InterruptedException {
        while (true) {
            try {
                arena.close();
                return;
            } catch (IllegalStateException e) {
                assertTrue(e.getMessage().contains("call close() again"), e::getMessage);
                Thread.sleep(1);
            }
        }
    }

    @Scenarios.Scenario
    static void duringAReadIntoABorrowedBuffer() throws Exception {
        closeDuringRead(
                (slice, source) -> source.read(slice.extend(8).asSegment().asByteBuffer()));
    }

    @Scenarios.Scenario
    static void duringReadFrom() throws Exception {
        closeDuringRead(ByteSlice::readFrom);
    }

    @Scenarios.Scenario
    static void duringReadFromOnAVirtualThread() throws Exception {
        SliceArena arena = SliceArena.ofShared();
        try (BlockedRead read = new BlockedRead(Thread.ofVirtual(), arena, ByteSlice::readFrom)) {
            arena.close();
            assertEquals(0, arena.stats().reservedBytes());
            assertEquals(
                    "java.lang.IllegalStateException: the arena is closed",
                    assertThrows(ExecutionException.class, read::finish).getMessage());
        }
    }

    /** The kernel will write to the chunk, so it must stay even though no slice holds it. */
    @Scenarios.Scenario
    static void trimDuringAReadIntoAStaleBuffer() throws Exception {
        try (SliceArena arena = SliceArena.ofShared();
                BlockedRead read = new BlockedRead(arena, (slice, source) -> {
                    ByteBuffer stale = slice.extend(8).asSegment().asByteBuffer();
                    slice.release();
                    return source.read(stale);
                })) {
            long reserved = arena.stats().reservedBytes();
            arena.trim();
            assertEquals(reserved, arena.stats().reservedBytes());
            assertEquals(3, read.finish());
            arena.trim();
            assertEquals(0, arena.stats().reservedBytes());
        }
    }

    @Scenarios.Scenario
    static void theNeighboursOfABlockedReadAreClosedToo() throws Exception {
        SliceArena arena = SliceArena.ofShared();
        LongSlice s = LongSlice.make(arena, 100, 200);
        try (BlockedRead read = new BlockedRead(arena, ByteSlice::readFrom)) {
            assertThrows(IllegalStateException.class, arena::close);
            List<Executable> accesses = List.of(
                    () -> s.get(0),
                    () -> s.set(0, 1),
                    () -> s.append(1),
                    s::removeLast,
                    () -> s.getAcquire(0),
                    () -> s.copyFrom(0, s, 1, 2),
                    () -> s.copyFrom(0, s, 1, 99),
                    () -> s.copyFrom(0, new long[2], 0, 2),
                    () -> s.copyTo(0, new long[2], 0, 2),
                    () -> s.copyTo(0, MemorySegment.ofArray(new long[2]), 0, 2));
            for (Executable access : accesses) {
                assertEquals(
                        "the arena is closed",
                        assertThrows(IllegalStateException.class, access).getMessage());
            }
            assertEquals(3, read.finish());
        }
        arena.close();
        assertEquals(0, arena.stats().reservedBytes());
    }

    private static void closeDuringRead(BlockedRead.Reader reader) throws Exception {
        SliceArena arena = SliceArena.ofShared();
        LongSlice elsewhere = LongSlice.make(arena, 1 << 20);
        long otherChunks = arena.stats().reservedBytes();
        try (BlockedRead read = new BlockedRead(arena, reader)) {
            long busyChunk = arena.stats().reservedBytes() - otherChunks;
            for (int attempt = 0; attempt < 2; attempt++) {
                String message =
                        assertThrows(IllegalStateException.class, arena::close).getMessage();
                assertTrue(message.contains("call close() again"), message);
                assertFalse(arena.isOpen());
                assertEquals(busyChunk, arena.stats().reservedBytes());
            }
            assertThrows(IllegalStateException.class, () -> elsewhere.get(0));
            assertThrows(
                    IllegalStateException.class, () -> LongSlice.make(arena, 1).close());
            assertEquals(3, read.finish());
        }
        arena.close();
        assertEquals(0, arena.stats().reservedBytes());
    }
}
