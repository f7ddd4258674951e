package io.offslice;

import static io.offslice.ByteChannelsTest.noise;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.abort;

import io.offslice.testing.Garbage;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file opened with {@code ExtendedOpenOption.DIRECT} reads as any other, though the JDK wants whole blocks. */
class DirectFileReadsTest {
    private static final int MIB = 1 << 20;

    @AutoClose
    private final SliceArena arena = SliceArena.ofConfined();

    @TempDir
    private Path directory;

    private FileChannel openDirect(byte[] bytes) throws IOException {
        Path path = Files.write(directory.resolve("file"), bytes);
        try {
            // By name, because javac warns of every use of jdk.unsupported.
            Object direct = Class.forName("com.sun.nio.file.ExtendedOpenOption")
                    .getField("DIRECT")
                    .get(null);
            return FileChannel.open(path, (OpenOption) direct);
        } catch (IOException | UnsupportedOperationException | ReflectiveOperationException e) {
            return abort("no direct I/O here: " + e);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 4096, 5000, 65_536, 200_001, MIB})
    void anySliceReadsItToItsEnd(int size) throws IOException {
        byte[] bytes = noise(size);
        ByteSlice exact = ByteSlice.make(arena, 0, size);
        for (ByteSlice s : List.of(
                exact,
                ByteSlice.nil(arena),
                ByteSlice.make(arena, 0, 2 * MIB),
                ByteSlice.make(arena, 3, 5000).reslice(3))) {
            try (FileChannel file = openDirect(bytes)) {
                for (long n; (n = s.readFrom(file)) >= 0; ) {
                    assertTrue(n > 0);
                    assertEquals(s.len(), file.position());
                }
                assertEquals(-1, s.readFrom(file));
                assertArrayEquals(bytes, s.toArray());
            }
        }
        assertEquals(size, exact.cap());
    }

    @Test
    void readFullyStartsAndStopsAnywhere() throws IOException {
        byte[] bytes = noise(200_000);
        ByteSlice s = ByteSlice.make(arena, 150_001);
        try (FileChannel file = openDirect(bytes)) {
            s.readFully(file.position(7));
            assertArrayEquals(Arrays.copyOfRange(bytes, 7, 150_008), s.toArray());
            assertEquals(
                    "the stream ended after 49992 of 150001 bytes",
                    assertThrows(EOFException.class, () -> s.readFully(file)).getMessage());
            assertEquals(-1, s.readFrom(file.position(MIB + 1)));
        }
    }

    @Test
    void anUnalignedReadMakesNoGarbage() throws Exception {
        try (FileChannel file = openDirect(noise(100))) {
            Garbage.assertNoneHere((own, measure) -> {
                ByteSlice s = ByteSlice.make(own, 10);
                measure.accept("readFully", () -> {
                    try {
                        s.readFully(file.position(1));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
            });
        }
    }
}
