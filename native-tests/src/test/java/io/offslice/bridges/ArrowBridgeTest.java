package io.offslice.bridges;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.DoubleSlice;
import io.offslice.FloatSlice;
import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.ShortSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import io.offslice.StructSlice;
import io.offslice.arrow.ArrowBridge;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.OutOfMemoryException;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.TimeStampNanoVector;
import org.apache.arrow.vector.ValueVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowStreamReader;
import org.apache.arrow.vector.ipc.ArrowStreamWriter;
import org.apache.arrow.vector.ipc.message.ArrowFieldNode;
import org.apache.arrow.vector.util.TransferPair;
import org.apache.arrow.vector.util.VectorAppender;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test ends by closing both allocators, either of which throws if it has a leak. */
@ParameterizedClass
@ValueSource(booleans = {true, false})
class ArrowBridgeTest {
    private final boolean shared;
    private final SliceArena arena;
    private final SliceScope scope;
    private final RootAllocator allocator = new RootAllocator();

    ArrowBridgeTest(boolean shared) {
        this.shared = shared;
        arena = (shared ? SliceArena.builder().shared() : SliceArena.builder())
                .checked()
                .build();
        scope = arena.newScope();
    }

    @AfterEach
    void nothingLeaks() {
        scope.release();
        allocator.close();
        arena.close();
    }

    /** A vector in Arrow's own memory. */
    private BigIntVector arrows(long... values) {
        var vector = new BigIntVector("v", allocator);
        for (int i = 0; i < values.length; i++) {
            vector.setSafe(i, values[i]);
        }
        vector.setValueCount(values.length);
        return vector;
    }

    @Test
    void everyTypeGoesThereAndBack() {
        assertRoundTrip(ArrowBridge.vector("v", ByteSlice.of(scope, 101, 2), allocator), ByteSlice.nil(scope));
        assertRoundTrip(ArrowBridge.vector("v", ShortSlice.of(scope, 101, 2), allocator), ShortSlice.nil(scope));
        assertRoundTrip(ArrowBridge.vector("v", IntSlice.of(scope, 101, 2), allocator), IntSlice.nil(scope));
        assertRoundTrip(ArrowBridge.vector("v", LongSlice.of(scope, 101, 2), allocator), LongSlice.nil(scope));
        assertRoundTrip(ArrowBridge.vector("v", FloatSlice.of(scope, 101, 2), allocator), FloatSlice.nil(scope));
        assertRoundTrip(ArrowBridge.vector("v", DoubleSlice.of(scope, 101, 2), allocator), DoubleSlice.nil(scope));
    }

    private static void assertRoundTrip(FieldVector vector, Slice target) {
        try (vector) {
            vector.validateFull();
            assertEquals("v", vector.getName());
            assertEquals("[101, 2]", vector.toString().replace(".0", ""));
            assertEquals("[101 2]", ArrowBridge.view(target, vector).toString());
        }
    }

    @Test
    void noValueIsNullAtAnyLengthOrStart() {
        LongSlice all = LongSlice.nil(scope).appendAll(LongStream.range(0, 70).toArray());
        for (int n = 0; n < 67; n++) {
            try (BigIntVector vector = ArrowBridge.vector("v", all.slice(3, 3 + n), allocator)) {
                assertEquals(0, vector.getNullCount());
                assertArrayEquals(
                        LongStream.range(3, 3 + n).toArray(),
                        ArrowBridge.view(LongSlice.nil(scope), vector).toArray());
            }
        }
    }

    @Test
    void aSharedArenasBlockIsSharedAndAConfinedOnesIsCopied() {
        LongSlice s = LongSlice.of(scope, 1, 2);
        try (BigIntVector vector = ArrowBridge.vector("v", s, allocator)) {
            s.set(0, 9);
            assertEquals(shared ? 9 : 1, vector.get(0));
            assertEquals(shared, s.isShared());
        }
        assertFalse(s.isShared());
    }

    @Test
    void aVectorOutlivesItsSliceAndClosesOnAnyThread() {
        BigIntVector vector = ArrowBridge.vector("v", LongSlice.of(scope, 1, 2), allocator);
        scope.release();
        assertEquals(shared ? 1 : 0, arena.stats().liveBlocks());
        assertEquals("[1, 2]", vector.toString());
        CompletableFuture.runAsync(vector::close).join();
        assertEquals(0, arena.stats().liveBlocks());
    }

    @Test
    void aVectorOutlastsItsArenasClose() {
        SliceArena own = shared ? SliceArena.ofShared() : SliceArena.ofConfined();
        try (BigIntVector vector =
                ArrowBridge.vector("v", LongSlice.make(own, 1 << 20).fill(7), allocator)) {
            if (shared) {
                String message =
                        assertThrows(IllegalStateException.class, own::close).getMessage();
                assertTrue(message.contains("Arrow"), message);
            } else {
                own.close();
            }
            assertEquals(7, vector.get(vector.getValueCount() - 1));
        }
        own.close();
        assertEquals(0, own.stats().reservedBytes());
    }

    @Test
    void wrappedMemoryIsCopiedSinceItsOwnerMayCloseIt() {
        BigIntVector vector;
        try (Arena owner = Arena.ofShared()) {
            vector = ArrowBridge.vector(
                    "v",
                    LongSlice.wrap(scope, owner.allocateFrom(JAVA_LONG, 1, 2).asReadOnly()),
                    allocator);
        }
        try (vector) {
            vector.set(0, 9);
            assertEquals("[9, 2]", vector.toString());
        }
    }

    @Test
    void arrowAppendsToItsOwnMemoryAndNotOverWhatFollows() {
        LongSlice numbers = LongSlice.of(scope, 1, 2, 3);
        ByteSlice text = ByteSlice.nil(scope).appendUtf8("abcdef");
        try (BigIntVector longs = ArrowBridge.vector("v", numbers.slice(0, 2), allocator);
                VarCharVector strings = ArrowBridge.strings("s", IntSlice.of(scope, 0, 2), text, allocator)) {
            longs.setSafe(2, 9);
            longs.setValueCount(3);
            strings.setSafe(1, "xy".getBytes(StandardCharsets.UTF_8));
            strings.setValueCount(2);
            assertEquals("[1, 2, 9] [ab, xy]", longs + " " + strings);
        }
        assertEquals("[1 2 3] abcdef", numbers + " " + text.getUtf8());
    }

    @Test
    void aViewOutlivesItsVectorUntilItsLastShare() {
        LongSlice view = LongSlice.of(scope, 7);
        try (BigIntVector vector = arrows(1, 2, 3)) {
            ArrowBridge.view(view, vector).set(0, 9);
            assertEquals(9, vector.get(0));
        }
        LongSlice tail = view.slice(1);
        assertEquals("[9 2 3 4]", view.append(4).toString());
        assertTrue(allocator.getAllocatedMemory() > 0);
        assertEquals("[2 3]", tail.toString());
        tail.release();
        assertEquals(0, allocator.getAllocatedMemory());
    }

    @Test
    void closingTheArenaLetsGoOfItsViews() {
        try (SliceArena own = shared ? SliceArena.ofShared() : SliceArena.ofConfined();
                BigIntVector vector = arrows(1, 2)) {
            ArrowBridge.view(LongSlice.nil(own), vector);
            ArrowBridge.vector("v", LongSlice.of(own, 1), allocator).close();
            try (BigIntVector ours = ArrowBridge.vector("v", LongSlice.of(own, 1), allocator)) {
                ArrowBridge.view(LongSlice.nil(own), ours);
            }
        }
        assertEquals(0, allocator.getAllocatedMemory());
    }

    @Test
    void splitAndTransferredVectorsKeepTheirValues() {
        long[] values = LongStream.range(0, 20).toArray();
        try (BufferAllocator other = allocator.newChildAllocator("other", 0, Long.MAX_VALUE)) {
            for (BigIntVector source :
                    List.of(arrows(values), ArrowBridge.vector("v", LongSlice.of(scope, values), allocator))) {
                LongSlice before = ArrowBridge.view(LongSlice.nil(arena), source);
                TransferPair split = source.getTransferPair(allocator);
                split.splitAndTransfer(11, 3);
                source.close();
                TransferPair moved = split.getTo().getTransferPair(other);
                moved.transfer();
                try (before;
                        LongSlice after = ArrowBridge.view(LongSlice.nil(arena), moved.getTo())) {
                    moved.getTo().close();
                    assertArrayEquals(values, before.toArray());
                    assertEquals("[11 12 13]", after.toString());
                    assertTrue(ArrowBridge.view(before, split.getTo()).isEmpty());
                }
            }
        }
    }

    @Test
    void stringsMayBeEmptyOrNoneOrStartAnywhere() throws IOException {
        ByteSlice text = ByteSlice.nil(scope).appendUtf8("..né日本..");
        assertStrings("[né, , 日本]", IntSlice.of(scope, 2, 5, 5, 11), text);
        assertStrings("[, ]", IntSlice.of(scope, 0, 0, 0), ByteSlice.nil(scope));
        assertStrings("[]", IntSlice.of(scope, 3), text);
        assertStrings("[]", IntSlice.nil(scope), ByteSlice.nil(scope));
    }

    /** Also after a trip through Arrow's stream format. */
    private void assertStrings(String expected, IntSlice offsets, ByteSlice text) throws IOException {
        var stream = new ByteArrayOutputStream();
        try (VarCharVector vector = ArrowBridge.strings("s", offsets, text, allocator);
                var writer = new ArrowStreamWriter(VectorSchemaRoot.of(vector), null, stream)) {
            vector.validateFull();
            assertEquals(expected, vector.toString());
            assertEquals(
                    offsets.isEmpty() ? 0 : offsets.get(0),
                    vector.getOffsetBuffer().getInt(0));
            writer.writeBatch();
        }
        try (var reader = new ArrowStreamReader(new ByteArrayInputStream(stream.toByteArray()), allocator)) {
            assertTrue(reader.loadNextBatch());
            assertEquals(expected, reader.getVectorSchemaRoot().getVector(0).toString());
        }
    }

    @Test
    void badOffsetsAreRefused() {
        assertBadOffsets("offsets[0] is -1, but must be from 0 to 4", -1, 2);
        assertBadOffsets("offsets[2] is 1, but must be from 2 to 4", 0, 2, 1, 4);
        assertBadOffsets("offsets[1] is 5, but must be from 0 to 4", 0, 5);
    }

    private void assertBadOffsets(String expected, int... offsets) {
        String message = assertThrows(
                        IllegalArgumentException.class,
                        () -> ArrowBridge.strings(
                                        "s", IntSlice.of(scope, offsets), ByteSlice.make(scope, 4, 9), allocator)
                                .close())
                .getMessage();
        assertTrue(message.startsWith(expected), message);
    }

    @Test
    void nullsAndOtherTypesAreRefused() {
        try (BigIntVector vector = arrows(1, 2, 3);
                var times = new TimeStampNanoVector("t", allocator)) {
            assertRefused("it holds BIGINT, and DoubleSlice needs FLOAT8", DoubleSlice.of(scope, 7), vector);
            assertRefused("it holds TIMESTAMPNANO", LongSlice.of(scope, 7), times);
            assertRefused(
                    "no vector for a StructSlice",
                    StructSlice.nil(scope, MemoryLayout.structLayout(JAVA_LONG)),
                    vector);
            vector.setNull(2);
            assertRefused("\"v\": 1 of its 3 values are null", LongSlice.of(scope, 7), vector);
            vector.setValueCount(2);
            assertEquals("[1 2]", ArrowBridge.view(LongSlice.nil(scope), vector).toString());
        }
    }

    @Test
    void misalignedValuesAreRefusedWithAdviceThatWorks() {
        try (ArrowBuf memory = allocator.buffer(16);
                var vector = new BigIntVector("v", allocator);
                var copy = new BigIntVector("v", allocator)) {
            memory.setLong(1, 42);
            vector.loadFieldBuffers(new ArrowFieldNode(1, 0), List.of(allocator.getEmpty(), memory.slice(1, 8)));
            assertRefused("not aligned to 8 bytes; copy it with VectorAppender", LongSlice.of(scope, 7), vector);
            vector.accept(new VectorAppender(copy), null);
            assertEquals("[42]", ArrowBridge.view(LongSlice.nil(scope), copy).toString());
        }
    }

    private static void assertRefused(String cause, Slice target, ValueVector vector) {
        String before = target.toString();
        String message = assertThrows(IllegalArgumentException.class, () -> ArrowBridge.view(target, vector))
                .getMessage();
        assertTrue(message.contains(cause), message);
        assertEquals(before, target.toString());
    }

    @Test
    void aClosedSliceTakesNothing() {
        LongSlice closed = LongSlice.of(arena, 1);
        closed.close();
        try (BigIntVector vector = arrows(1)) {
            assertThrows(IllegalStateException.class, () -> ArrowBridge.view(closed, vector));
            assertThrows(
                    IllegalStateException.class,
                    () -> ArrowBridge.vector("v", closed, allocator).close());
        }
        assertEquals(0, allocator.getAllocatedMemory());
    }

    /** The limit rises until the offsets, the text and the validity bits all fit, so each of them is refused in turn. */
    @Test
    void aRefusalHalfwayLeavesNothingBehind() {
        IntSlice offsets = IntSlice.of(scope, 0, 8, 16, 32);
        ByteSlice text = ByteSlice.make(scope, 32);
        long needed = 16 + 32 + allocator.getRoundingPolicy().getRoundedSize(1);
        for (int limit = 0; limit < needed; limit++) {
            allocator.setLimit(limit);
            assertThrows(
                    OutOfMemoryException.class,
                    () -> ArrowBridge.strings("s", offsets, text, allocator).close());
            assertEquals(0, allocator.getAllocatedMemory());
            assertFalse(offsets.isShared() || text.isShared());
        }
        allocator.setLimit(needed);
        ArrowBridge.strings("s", offsets, text, allocator).close();
    }
}
