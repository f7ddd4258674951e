package io.offslice.docs;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.offslice.ByteSlice;
import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.agrona.DirectBuffer;
import org.agrona.ExpandableDirectByteBuffer;
import org.agrona.collections.IntArrayList;
import org.agrona.collections.LongArrayList;
import org.agrona.concurrent.UnsafeBuffer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FromAgronaTest {
    private final SliceArena arena = SliceArena.ofConfined();
    private final ExpandableDirectByteBuffer buffer = new ExpandableDirectByteBuffer();
    private final ByteSlice slice = ByteSlice.nil(arena);
    private int position;

    /** Past the size at which Agrona's buffer first grows. */
    @BeforeEach
    void fill() {
        for (long v = 1; position < 200; position += Long.BYTES, v *= -0x1234567) {
            buffer.putLong(position, v);
            slice.appendLong(v);
        }
    }

    @AfterEach
    void closeArena() {
        arena.close();
    }

    private static void assertAlike(DirectBuffer expected, int length, ByteSlice actual) {
        byte[] bytes = new byte[length];
        expected.getBytes(0, bytes);
        assertArrayEquals(bytes, actual.toArray());
    }

    @Test
    @Row({
        "new ExpandableDirectByteBuffer() -> ByteSlice.nil(arena)",
        "putLong(position, v), with a position of your own -> appendLong(v); the position is len()"
    })
    void appending() {
        assertAlike(buffer, position, slice);
    }

    @Test
    @Row("putLong(i, v), getLong(i) -> setLong(i, v), getLong(i), below the length")
    void indexing() {
        for (int i = 0; i <= position - Long.BYTES; i += 3) {
            assertEquals(buffer.getLong(i), slice.getLong(i));
            buffer.putLong(i, ~i * 0x0102030405L);
            slice.setLong(i, ~i * 0x0102030405L);
        }
        assertThrows(IndexOutOfBoundsException.class, () -> slice.setLong(position - 1, 1));
        assertAlike(buffer, position, slice);
    }

    @Test
    @Row("putStringWithoutLengthUtf8(position, text) -> appendUtf8(text)")
    void text() {
        for (String text : List.of("", "plain", "é€😀")) {
            position += buffer.putStringWithoutLengthUtf8(position, text);
            assertAlike(buffer, position, slice.appendUtf8(text));
        }
    }

    @Test
    @Row("flyweight.wrap(buffer, i, n) -> view.assign(s, i, i + n, i + n), which keeps the block alive")
    void flyweights() {
        UnsafeBuffer flyweight = new UnsafeBuffer();
        ByteSlice view = ByteSlice.nil(arena);
        for (int i : new int[] {0, 5, position - 9}) {
            int n = 9;
            flyweight.wrap(buffer, i, n);
            view.assign(slice, i, i + n, i + n);
            flyweight.putLong(1, i);
            view.setLong(1, i);
        }
        assertAlike(buffer, position, slice);
        slice.close();
        assertAlike(flyweight, flyweight.capacity(), view);
    }

    @Test
    @Row("new UnsafeBuffer(mappedBuffer) -> ByteSlice.wrap(arena, segment)")
    void mappedFiles(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("mapped"), slice.toArray());
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE);
                Arena mapping = Arena.ofConfined()) {
            UnsafeBuffer theirs = new UnsafeBuffer(channel.map(FileChannel.MapMode.READ_WRITE, 0, position));
            MemorySegment segment = channel.map(FileChannel.MapMode.READ_WRITE, 0, position, mapping);
            try (ByteSlice ours = ByteSlice.wrap(arena, segment)) {
                theirs.putLong(0, 7);
                ours.setLong(8, 9);
                assertAlike(theirs, position, ours);
            }
        }
    }

    @Test
    @Row("setMemory(i, n, v) -> fill(i, i + n, v)")
    void filling() {
        for (int i : new int[] {0, 7, 100}) {
            for (int n : new int[] {100, 1, 0}) {
                byte v = (byte) (-1 - i - n);
                buffer.setMemory(i, n, v);
                assertAlike(buffer, position, slice.fill(i, i + n, v));
            }
        }
    }

    @Test
    @Row("LongArrayList, IntArrayList -> LongSlice, IntSlice")
    void lists() {
        LongArrayList longList = new LongArrayList();
        IntArrayList intList = new IntArrayList();
        LongSlice longs = LongSlice.nil(arena);
        IntSlice ints = IntSlice.nil(arena);
        for (int v = -20; v < 20; v++) {
            longList.addLong(v);
            longs.append(v);
            intList.addInt(v);
            ints.append(v);
        }
        assertArrayEquals(longList.toLongArray(), longs.toArray());
        assertArrayEquals(intList.toIntArray(), ints.toArray());
    }
}
