package io.offslice;

import static io.offslice.StructFieldTest.assertFails;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.channels.FileChannel.MapMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Slices over memory that the caller owns. */
class WrapTest {
    private static final byte[] CONTENTS = {3, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0};
    private static final MemoryLayout ITEM = MemoryLayout.structLayout(JAVA_INT.withName("n"));
    private static final StructField.OfInt N = StructField.ofInt(ITEM, "n");

    private final SliceArena arena = SliceArena.ofConfined();

    @SuppressWarnings("MustBeClosedChecker") // Closed after each test.
    private final Arena memory = Arena.ofConfined();

    @TempDir
    Path directory;

    @AfterEach
    void closeArenas() {
        arena.close();
        if (memory.scope().isAlive()) {
            memory.close();
        }
    }

    private Path file() {
        return directory.resolve("ints");
    }

    private MemorySegment map(MapMode mode) throws IOException {
        try (FileChannel channel = FileChannel.open(Files.write(file(), CONTENTS), READ, WRITE)) {
            return channel.map(mode, 0, CONTENTS.length, memory);
        }
    }

    @ParameterizedTest
    @EnumSource
    void writesReachAMappedFileUntilTheSliceGrows(Arenas kind) throws IOException {
        MemorySegment mapped = map(MapMode.READ_WRITE);
        try (SliceArena own = kind.open();
                IntSlice s = IntSlice.wrap(own, mapped);
                IntSlice head = s.slice(0, 1)) {
            s.sort();
            head.append(7);
            assertEquals(0, own.stats().reservedBytes());

            s.append(4).set(0, 99);
            assertEquals("[99 7 3 4] [1 7]", s + " " + head);
            assertEquals(6, s.cap());
            assertFalse(s.isShared());
            assertTrue(head.isShared());
            assertEquals(1, own.stats().liveBlocks());
        }
        mapped.force();
        assertArrayEquals(new byte[] {1, 0, 0, 0, 7, 0, 0, 0, 3, 0, 0, 0}, Files.readAllBytes(file()));
    }

    @Test
    void aReadOnlyFileRefusesWritesUntilTheSliceGrows() throws IOException {
        MemorySegment mapped = map(MapMode.READ_ONLY);
        IntSlice ints = IntSlice.wrap(arena, mapped);
        StructSlice s = StructSlice.wrap(arena, ITEM, mapped);
        StructSlice head = s.slice(0, 2);
        for (Executable write : List.<Executable>of(
                () -> ints.set(0, 1),
                ints::sort,
                ints::zero,
                () -> N.set(s, 0, 1),
                () -> s.sort(N),
                () -> s.delete(0, 1),
                () -> s.deleteFunc((_, i) -> i == 0),
                () -> s.setElement(0, mapped, 4),
                head::appendZero,
                () -> head.insertZero(0),
                () -> head.appendElement(s, 0))) {
            // JDKs differ in the exception's class.
            String message =
                    String.valueOf(assertThrows(RuntimeException.class, write).getMessage());
            assertTrue(message.toLowerCase(Locale.ROOT).contains("read-only"), message);
        }
        assertEquals("[3 1 2] [{3} {1} {2}] [{3} {1}]", ints + " " + s + " " + head);
        assertEquals("[{0} {1} {2} {3}]", s.insertZero(0).sort(N).toString());
        assertArrayEquals(CONTENTS, Files.readAllBytes(file()));
    }

    /** The file is sparse, so only the pages that are touched cost anything. */
    @Test
    void structsReachPastTwoToThe31() throws IOException {
        long len = (1L << 31) + 100;
        try (FileChannel channel = FileChannel.open(Files.createFile(file()), READ, WRITE)) {
            StructSlice s = StructSlice.wrap(arena, ITEM, channel.map(MapMode.READ_WRITE, 0, 4 * len, memory));
            N.set(s, 0, 9);
            N.set(s, len - 50, 5);
            s.swap(0, len - 90).slice(len - 100).sortStable(N);
            assertEquals(len - 2, N.binarySearch(s, 5));
            assertEquals(
                    "[{0} {0} {5} {9}]",
                    s.delete(len - 9, len - 8)
                            .insertZero(len - 3)
                            .slice(len - 4)
                            .toString());
        }
    }

    @Test
    void closedMemoryGivesAClearErrorAndLeaksNothing() throws IOException {
        MemorySegment mapped = map(MapMode.READ_WRITE);
        IntSlice ints = IntSlice.wrap(arena, mapped);
        StructSlice s = StructSlice.wrap(arena, ITEM, mapped);
        IntSlice moved = ints.alias().append(4);
        memory.close();
        assertEquals("[memory closed]", ints.toString());
        for (Executable use : List.<Executable>of(
                () -> ints.get(0),
                () -> ints.append(1),
                () -> moved.appendAll(ints),
                () -> N.get(s, 0),
                s::appendZero,
                () -> s.sort(N),
                () -> s.getElement(0, MemorySegment.ofArray(new int[1]), 0),
                () -> GoHeader.write(s, MemorySegment.ofArray(new long[3])),
                () -> IntSlice.wrap(arena, mapped).close())) {
            String message = assertThrows(IllegalStateException.class, use).getMessage();
            assertTrue(message.matches("the (wrapped memory|segment) is closed"), message);
        }
        assertEquals("[3 1 2 4]", moved.toString());
        assertEquals(1, arena.stats().liveBlocks());
        assertTrue(ints.release().isNil());
    }

    @Test
    void aClosedArenaEndsTheSliceButNotTheMemory() {
        MemorySegment array = memory.allocateFrom(JAVA_LONG, 1, 2);
        LongSlice.wrap(arena, array).close();
        LongSlice s = LongSlice.wrap(arena, array);
        arena.close();
        assertFails(IllegalStateException.class, "the arena is closed", () -> s.get(0));
        assertFails(IllegalStateException.class, "the arena is closed", () -> s.set(0, 9));
        assertArrayEquals(new long[] {1, 2}, array.toArray(JAVA_LONG));
    }

    @Test
    void refusesMemoryThatCannotHoldTheElements() {
        MemorySegment array = memory.allocate(24, 8);
        var refusal = IllegalArgumentException.class;
        assertFails(
                refusal,
                "cannot wrap 20 bytes as a whole number of 8-byte elements",
                () -> LongSlice.wrap(arena, array.asSlice(0, 20)).close());
        assertThrows(refusal, () -> LongSlice.wrap(arena, array.asSlice(4, 16)));
        assertThrows(refusal, () -> LongSlice.wrap(arena, MemorySegment.ofArray(new long[1])));
        assertFalse(LongSlice.wrap(arena, array.asSlice(0, 0)).isNil());
    }

    @Test
    void wrappingTheFirstOrLastByteOfABlockSharesThatBlockAndNoNeighbour() {
        try (SliceArena own = SliceArena.builder().reserve(1 << 20).build()) {
            ByteSlice[] blocks = new ByteSlice[5];
            for (int i = 0; i < blocks.length; i++) {
                blocks[i] = ByteSlice.make(own, 40 << 10);
            }
            for (ByteSlice lender : blocks) {
                for (long at : new long[] {0, lender.len() - 1}) {
                    try (ByteSlice _ = ByteSlice.wrap(own, lender.asSegment().asSlice(at, 1))) {
                        for (ByteSlice block : blocks) {
                            assertEquals(block.equals(lender), block.isShared());
                        }
                    }
                }
            }
        }
    }
}
