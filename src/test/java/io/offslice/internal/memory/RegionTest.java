package io.offslice.internal.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What native mode's region costs the process, and that no offset crashes it. The static methods run in a child. */
@EnabledOnOs(OS.LINUX)
@Tag("long")
class RegionTest {
    private static final long KIB = 1 << 10;
    private static final long MIB = 1 << 20;
    private static final long GIB = 1 << 30;

    private static Chunk take(long bytes) {
        return Objects.requireNonNull(MemorySource.of(false).take(bytes));
    }

    private static void giveBack(Chunk chunk) {
        assertTrue(MemorySource.of(false).giveBack(chunk));
    }

    @ParameterizedTest
    @EnumSource
    void noOffsetCrashes(NativeJvm jvm) throws Exception {
        jvm.run(RegionTest.class, "touchEverywhere");
    }

    /** Interpreted and then compiled, around every edge and at every order of magnitude. */
    static void touchEverywhere() {
        Chunk chunk = take(32 * KIB);
        long size = Region.ALL.byteSize();
        long fence = Region.RANGES.reservation.fence();
        List<Long> places = new ArrayList<>(List.of(0L, fence, size - fence, size, chunk.base + chunk.size));
        IntStream.range(21, Long.SIZE).forEach(shift -> places.add(1L << shift));
        for (int round = 0; round < 2; round++) {
            for (long place : places) {
                for (long offset = place - Long.BYTES; offset != place + Long.BYTES; offset++) {
                    long at = offset;
                    for (boolean strided : new boolean[] {false, true}) {
                        // A strided access checks only its first byte, and the region's spare page takes the rest.
                        long end = strided ? size : size - (Long.BYTES - 1);
                        if (at >= 0 && at < (Region.RANGES.reservation.guarded ? end : fence)) {
                            rewrite(chunk, at, strided);
                        } else {
                            assertThrows(IndexOutOfBoundsException.class, () -> rewrite(chunk, at, strided));
                        }
                    }
                    if (at >= 0 && at <= chunk.base + chunk.size - 512) {
                        assertEquals(-1, Bulk.mismatch(chunk, at, chunk, at, 512));
                    } else {
                        assertThrows(IndexOutOfBoundsException.class, () -> Bulk.mismatch(chunk, at, chunk, at, 512));
                    }
                }
            }
            for (int i = 0; i < 20_000; i++) {
                rewrite(chunk, chunk.base, i % 2 == 0);
            }
        }
    }

    private static void rewrite(Chunk chunk, long offset, boolean strided) {
        long widened = IntAccess.get(chunk, offset, strided);
        long word = LongAccess.get(chunk, offset, strided);
        LongAccess.set(chunk, offset, (word & -1L << 32) | (widened & 0xffff_ffffL), strided);
    }

    @Test
    void theBoundIsConstantWhereverTheKernelAllows() throws Exception {
        NativeJvm.UNLIMITED.run(RegionTest.class, "compareWithTheKernel");
    }

    static void compareWithTheKernel() {
        long bytes = Math.max(256 * GIB, 4 * Linux.machineMemory());
        boolean guarded = Region.RANGES.reservation.guarded;
        long address = Linux.reserve(bytes);
        assertEquals(
                address != Linux.MAP_FAILED
                        && Linux.madvise(address, Linux.pageSize(), Linux.MADV_GUARD_INSTALL)
                        && Linux.allowAccess(address, bytes),
                guarded);
    }

    @Test
    void aRefusalByTheSystemLosesNothing() throws Exception {
        NativeJvm.FENCED.run(RegionTest.class, "meetTheLimit");
    }

    static void meetTheLimit() {
        assertFalse(Region.RANGES.reservation.guarded);
        long first = take(4 * MIB).base;
        assertNull(MemorySource.of(false).take(8 * GIB));
        Chunk next = take(4 * MIB);
        assertEquals(first + 4 * MIB, next.base);
        assertEquals(0, next.getLong(next.base + next.size - Long.BYTES));
    }

    @ParameterizedTest
    @EnumSource
    void aCoreDumpHasTheChunksAndNotTheUnusedAddresses(NativeJvm jvm) throws Exception {
        jvm.run(RegionTest.class, "measureTheDump");
    }

    static void measureTheDump() {
        for (Chunk chunk : List.of(take(32 * KIB), take(64 * MIB))) {
            assertFalse(Proc.flagsAt(chunk.address(chunk.base)).contains("dd"));
            assertFalse(Proc.flagsAt(chunk.address(chunk.base + chunk.size - 1)).contains("dd"));
        }
        long dumped = Proc.mappings().stream()
                .filter(mapping -> !mapping.flags().contains("dd"))
                .mapToLong(mapping -> mapping.end() - mapping.start())
                .max()
                .orElseThrow();
        assertTrue(dumped < 2 * GIB, "a mapping of " + dumped + " bytes would be dumped");
    }

    @ParameterizedTest
    @EnumSource
    void smallChunksAreCheapAndBigOnesGetHugePages(NativeJvm jvm) throws Exception {
        jvm.run(RegionTest.class, "mixSmallAndBig");
    }

    static void mixSmallAndBig() {
        long hugePage = Linux.hugePageSize();
        Chunk small = take(32 * KIB);
        Chunk big = take(Math.max(hugePage, 2 * MIB) + 8 * KIB);
        if (Files.exists(Path.of("/sys/kernel/mm/transparent_hugepage/hpage_pmd_size"))) {
            // A table of pages is a page of 8-byte entries.
            assertEquals(Linux.pageSize() * (Linux.pageSize() / 8), hugePage);
            assertTrue(Proc.flagsAt(small.address(small.base)).contains("nh"));
            assertTrue(Proc.flagsAt(big.address(big.base)).contains("hg"));
            assertEquals(0, big.address(big.base) % hugePage);
        }
        int mappings = Proc.mappings().size();
        long resident = Proc.resident();
        List<Chunk> chunks = new ArrayList<>();
        for (int arena = 0; arena < 500; arena++) {
            for (long bytes = 32 * KIB; bytes <= 4 * MIB; bytes *= 2) {
                chunks.add(take(bytes));
            }
            Chunk first = chunks.get(chunks.size() - 8);
            first.setLong(first.base, 1);
        }
        IntStream.range(0, chunks.size()).filter(i -> i % 2 == 1).forEach(i -> giveBack(chunks.get(i)));
        assertTrue(Proc.resident() - resident < 100 * MIB, "resident: " + (Proc.resident() - resident));
        assertTrue(
                Proc.mappings().size() - mappings < 200,
                "mappings: " + (Proc.mappings().size() - mappings));
    }

    @Test
    void otherKernelsPageSizes() throws Exception {
        NativeJvm.UNLIMITED.run(RegionTest.class, "useLargerPages");
    }

    /** The sizes are aarch64's, and multiples of this kernel's. */
    static void useLargerPages() {
        for (long page = Math.max(16 * KIB, Linux.pageSize()); page <= 64 * KIB; page *= 4) {
            for (boolean mayGuard : List.of(true, false)) {
                long hugePage = page * (page / 8);
                RangeAllocator ranges = new RangeAllocator(4 * hugePage, page, hugePage, mayGuard);
                Chunk all = Chunk.wrap(ranges.reservation.all);
                long first = ranges.take(8 * KIB);
                long three = ranges.take(3 * page);
                assertEquals(first + page, three);
                assertEquals(0, all.address(ranges.take(hugePage + 8 * KIB)) % hugePage);
                assertEquals(0, all.address(ranges.take(hugePage)) % hugePage);
                assertEquals(-1, ranges.take(hugePage));

                all.segment().asSlice(three, 3 * page).fill((byte) 1);
                assertFalse(ranges.discard(three, 8 * KIB));
                assertFalse(ranges.discard(three + 8 * KIB, 2 * page));
                for (long i = 0; i < 3 * page; i += 4 * KIB) {
                    assertEquals(i / page == 1 ? 0 : 1, all.getByte(three + i));
                }
                assertTrue(ranges.discard(three, page));
                assertEquals(0, all.getByte(three));
            }
        }
    }

    @Test
    void aFullStackOrHeapHandsNothingOutTwice() throws Exception {
        NativeJvm.UNLIMITED.run(RegionTest.class, "churnAtTheLimits");
    }

    static void churnAtTheLimits() throws InterruptedException {
        Churn churn = new Churn();
        IntStream.range(0, 200).forEach(_ -> churn.step());
        Thread shallow = new Thread(null, () -> IntStream.range(0, 20).forEach(_ -> churn.descend()), "", 256 * KIB);
        shallow.start();
        shallow.join();
        assertTrue(churn.errors > 0, "the stack never overflowed");
        churn.errors = 0;
        churn.starve();
        assertTrue(churn.errors > 0, "the heap never filled");
        for (int i = 0; i < 2_000; i++) {
            churn.step();
            assertFalse(churn.overlapped);
        }
    }

    /** Replaces one chunk after another, and repeats a step that fails. */
    private static final class Churn {
        private final MemorySource source = MemorySource.of(true);
        private final @Nullable Chunk[] held = new Chunk[61];

        /** Keeps the chunks that were given back from the collector, which would leave a full heap space for new ones. */
        private final @Nullable Chunk[] retired = new Chunk[4096];

        private int steps;
        private Object @Nullable [] ballast;
        int errors;
        boolean overlapped;

        void step() {
            int slot = steps * 7 % held.length;
            Chunk old = held[slot];
            if (old != null && !source.giveBack(old)) {
                return;
            }
            retired[steps % retired.length] = old;
            held[slot] = null;
            Chunk fresh = Objects.requireNonNull(source.take((32 * KIB) << (steps % 9)));
            for (Chunk other : held) {
                overlapped |=
                        other != null && other.base < fresh.base + fresh.size && fresh.base < other.base + other.size;
            }
            held[slot] = fresh;
            steps++;
        }

        /** Tries a step at each depth on the way back from an overflow, until one gets through. */
        @SuppressWarnings("InfiniteRecursion")
        boolean descend() {
            try {
                if (!descend()) {
                    step();
                }
                return true;
            } catch (StackOverflowError e) {
                errors++;
                return false;
            }
        }

        /** Tries steps with a heap that is full but for a few more bytes each time. */
        void starve() {
            for (int spare = 0; spare < 12; spare++) {
                for (int length = spare == 0 ? 1 << 16 : 1; length > 0; length /= 16) {
                    fillHeap(length);
                }
                for (int i = 0; i < spare && ballast != null; i++) {
                    ballast = (Object[]) ballast[0];
                }
                try {
                    step();
                } catch (OutOfMemoryError e) {
                    errors++;
                }
            }
            ballast = null;
        }

        private void fillHeap(int length) {
            try {
                while (true) {
                    Object[] link = new Object[length];
                    link[0] = ballast;
                    ballast = link;
                }
            } catch (OutOfMemoryError full) {
                // Which was the aim.
            }
        }
    }
}
