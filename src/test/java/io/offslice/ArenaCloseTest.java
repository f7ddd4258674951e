package io.offslice;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.offslice.testing.Ballast;
import io.offslice.testing.ChildJvm;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The system gets an arena's memory back: after its thread has ended, on a full Java heap, and past the C library. */
class ArenaCloseTest {
    private static final long MIB = 1 << 20;

    private final MemoryBudget budget = MemoryBudget.of(64 * MIB);

    private record Left(ByteSlice slice, MemorySegment segment, ByteBuffer buffer) {}

    private Left leftByAThread(SliceArena.Builder options) throws Exception {
        return onAThreadThatEnds(() -> {
            ByteSlice slice = ByteSlice.make(options.budget(budget).build(), MIB);
            return new Left(slice, slice.asSegment(), slice.asSegment().asByteBuffer());
        });
    }

    private static <T> T onAThreadThatEnds(Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        Thread.ofVirtual().start(task).join();
        return task.get();
    }

    @Test
    void inNativeModeAnyThreadClosesAnArenaWhoseThreadHasEnded() throws Exception {
        assumeTrue(SliceArena.isNative());
        Left left = leftByAThread(SliceArena.builder());
        SliceArena arena = left.slice().arena();
        assertThrows(WrongThreadException.class, arena::trim);
        arena.close();
        assertEquals(0, budget.reservedBytes());
        assertEquals(List.of(), budget.arenas());
        try (SliceArena next = SliceArena.ofConfined()) {
            ByteSlice heir = ByteSlice.make(next, MIB).fill(7);
            arena.close();
            assertThrows(IllegalStateException.class, () -> left.slice().set(0, (byte) 1));
            assertThrows(WrongThreadException.class, () -> left.segment().set(JAVA_BYTE, 0, (byte) 1));
            assertThrows(WrongThreadException.class, () -> left.buffer().put(0, (byte) 1));
            left.slice().close();
            assertEquals(7, heir.min());
        }
    }

    @Test
    void inPortableModeTheRefusalSaysWhy() throws Exception {
        assumeTrue(!SliceArena.isNative());
        SliceArena arena = leftByAThread(SliceArena.builder()).slice().arena();
        String message = assertThrows(WrongThreadException.class, arena::close).getMessage();
        assertTrue(message.contains("a thread that has ended") && message.contains("ofShared()"), message);
        assertTrue(arena.isOpen());
        assertEquals(MIB, budget.reservedBytes());
    }

    @Test
    void inEitherModeAnyThreadClosesSuchAnArenaIfItHoldsNothing() throws Exception {
        SliceArena arena = onAThreadThatEnds(SliceArena::ofConfined);
        arena.close();
        assertFalse(arena.isOpen());
    }

    @ParameterizedTest
    @Tag(ChildJvm.TAG)
    @ValueSource(strings = {"confined", "shared", "recorded"})
    void theFirstCloseNeedsNoJavaHeap(String kind) {
        List<String> flags = List.of("-Xmx24m", "-XX:+UseSerialGC", "-XX:-UseTLAB", "-XX:TieredStopAtLevel=1");
        assertEquals(
                "reserved 0, arenas 0, lent memory alive false",
                ChildJvm.run(flags, FullHeap.class, kind).success().strip());
    }

    static final class FullHeap {
        public static void main(String[] args) {
            if (args[0].equals("recorded")) {
                jdk.jfr.FlightRecorder.getFlightRecorder();
            }
            SliceArena arena = args[0].equals("shared") ? SliceArena.ofShared() : SliceArena.ofConfined();
            MemorySegment lent = ByteSlice.make(arena, 100).asSegment();
            for (int i = 1; i < 9; i++) {
                ByteSlice.nil(arena).remake(i * MIB / 4);
            }
            ByteSlice wrapped = ByteSlice.wrap(arena, Arena.global().allocate(8));
            Ballast.closeOnAFullHeap(arena);
            wrapped.close();
            MemoryBudget process = MemoryBudget.process();
            System.out.println("reserved " + process.reservedBytes() + ", arenas "
                    + process.arenas().size() + ", lent memory alive "
                    + lent.scope().isAlive());
        }
    }

    @Test
    @Tag(ChildJvm.TAG)
    @EnabledOnOs(OS.LINUX)
    void aTrimGivesBackWhatTheCLibraryKeptOfAClosedArena() {
        List<String> flags =
                List.of("-Xms32m", "-Xmx32m", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");
        long kept = Long.parseLong(ChildJvm.run(flags, Bursts.class).success().strip());
        assertTrue(kept < Bursts.BYTES / 4, kept + " bytes stayed resident");
    }

    static final class Bursts {
        static final long BYTES = 256 * MIB;

        public static void main(String[] args) throws IOException {
            long before = resident();
            try (SliceArena lasting = SliceArena.ofConfined()) {
                for (int round = 0; round < 3; round++) {
                    try (SliceArena burst =
                            SliceArena.builder().limit(2 * BYTES).build()) {
                        for (long total = 0; total < BYTES; total += MIB / 8) {
                            ByteSlice.make(burst, MIB / 8).fill(1);
                        }
                        // This lies above the burst in the C heap, which then cannot simply be cut short.
                        ByteSlice.nil(lasting).remake(MIB);
                    }
                }
                lasting.trim();
                System.out.println(resident() - before);
            }
        }

        private static long resident() throws IOException {
            String status = Files.readString(Path.of("/proc/self/status"));
            return Long.parseLong(status.replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1")) << 10;
        }
    }
}
