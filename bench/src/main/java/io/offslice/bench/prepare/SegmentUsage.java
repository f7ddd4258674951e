package io.offslice.bench.prepare;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** Shows the JDK's accessors, which the library is built on, heap, mapped, confined and shared segments. */
final class SegmentUsage {
    private static final int LONGS = 16;
    private static final int BYTES = LONGS * Long.BYTES;

    private SegmentUsage() {}

    static void run() {
        try (FileChannel channel = FileChannel.open(
                        Files.createTempFile("offslice-bench", ".bin"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
                Arena confined = Arena.ofConfined();
                Arena shared = Arena.ofShared()) {
            MemorySegment[] segments = {
                MemorySegment.ofArray(new byte[BYTES]),
                MemorySegment.ofArray(new long[LONGS]),
                channel.map(FileChannel.MapMode.READ_WRITE, 0, BYTES, shared),
                confined.allocate(JAVA_LONG, LONGS),
                shared.allocate(JAVA_LONG, LONGS)
            };
            for (int round = 0; round < Preparation.ROUNDS; round++) {
                for (int i = 0; i < segments.length; i++) {
                    use(segments[i], segments[(i + 1) % segments.length]);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void use(MemorySegment segment, MemorySegment other) {
        segment.fill((byte) 1);
        for (long at = 0; at < BYTES; at += Long.BYTES) {
            segment.set(JAVA_LONG_UNALIGNED, at, segment.get(JAVA_LONG_UNALIGNED, at) + at);
            segment.setAtIndex(JAVA_LONG_UNALIGNED, 0, segment.getAtIndex(JAVA_LONG_UNALIGNED, 1));
            segment.set(JAVA_INT_UNALIGNED, at, segment.get(JAVA_INT_UNALIGNED, at) + 1);
            segment.set(JAVA_BYTE, at, segment.get(JAVA_BYTE, 0));
            MemorySegment.copy(segment, 0, other, 0, at + Long.BYTES);
        }
        if (segment.mismatch(other) >= 0) {
            throw new AssertionError("a copy differs from its source");
        }
    }
}
