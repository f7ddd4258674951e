package io.offslice.internal.memory;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Every short length, and those around each threshold, with the neighbouring bytes watched. */
class BulkTest {
    private static final int SIZE = 5 * MemorySource.ALIGNMENT;
    private static final int[] LENGTHS = IntStream.concat(
                    IntStream.range(0, 140),
                    IntStream.of(255, 256, 257, 1023, 1024, 1025, 8191, 8192, 8193, 16384, 20001))
            .toArray();

    private final MemorySource source = MemorySource.of(false);
    private final Chunk chunk = source.take(SIZE);
    private final MemorySegment memory = chunk.segment().asSlice(chunk.base, SIZE);

    @AfterEach
    void close() {
        source.giveBack(chunk);
    }

    @Test
    void zero() {
        for (int length : LENGTHS) {
            byte[] expected = pattern();
            Arrays.fill(expected, 3, 3 + length, (byte) 0);
            Zeroes.fill(chunk, chunk.base + 3, length);
            assertArrayEquals(expected, memory.toArray(JAVA_BYTE), "length " + length);
        }
    }

    @Test
    void copyOverlapsEitherWay() {
        for (int length : LENGTHS) {
            for (int to : new int[] {1, 9, 10, 11, 19, 20_200}) {
                byte[] expected = pattern();
                System.arraycopy(expected, 10, expected, to, length);
                Bulk.copy(chunk, chunk.base + 10, chunk, chunk.base + to, length);
                assertArrayEquals(expected, memory.toArray(JAVA_BYTE), "length " + length + " to " + to);
            }
        }
    }

    @Test
    void swap() {
        for (int length : LENGTHS) {
            byte[] before = pattern();
            byte[] expected = before.clone();
            System.arraycopy(before, 1, expected, 20_200, length);
            System.arraycopy(before, 20_200, expected, 1, length);
            Bulk.swap(chunk, chunk.base + 1, chunk.base + 20_200, length);
            assertArrayEquals(expected, memory.toArray(JAVA_BYTE), "length " + length);
        }
    }

    @Test
    void rotate() {
        for (int left = 0; left < 36; left++) {
            for (int right : new int[] {0, 1, 7, 16, 33}) {
                byte[] before = pattern();
                byte[] expected = before.clone();
                System.arraycopy(before, 1 + left, expected, 1, right);
                System.arraycopy(before, 1, expected, 1 + right, left);
                Bulk.rotate(chunk, chunk.base + 1, left, right);
                assertArrayEquals(expected, memory.toArray(JAVA_BYTE), left + " and " + right);
            }
        }
    }

    @Test
    void mismatch() {
        chunk.setByte(chunk.base + 105, (byte) 1);
        assertEquals(5, Bulk.mismatch(chunk, chunk.base + 1, chunk, chunk.base + 100, 6));
        assertEquals(-1, Bulk.mismatch(chunk, chunk.base + 1, chunk, chunk.base + 100, 5));
    }

    @Test
    void anEmptyRangeTouchesNoChunk() {
        Bulk.copy(Chunk.NONE, 9, Chunk.NONE, 9, 0);
        LongArrays.copyIn(new long[0], 0, Chunk.NONE, 9, 0);
        Zeroes.fill(Chunk.NONE, 9, 0);
        assertEquals(-1, Bulk.mismatch(Chunk.NONE, 9, Chunk.NONE, 9, 0));
    }

    /** Fills the chunk with bytes that are not zero, and returns a copy. */
    private byte[] pattern() {
        byte[] bytes = new byte[SIZE];
        for (int i = 0; i < SIZE; i++) {
            bytes[i] = (byte) (i % 251 + 1);
        }
        memory.copyFrom(MemorySegment.ofArray(bytes));
        return bytes;
    }
}
