package io.offslice.bench.workload;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import io.offslice.ByteSlice;
import io.offslice.DoubleSlice;
import io.offslice.FloatSlice;
import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.ShortSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.StructSlice;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/**
 * What a large program does to the JIT's profiles before the measured code gets hot: the JDK's segment accessors see
 * heap, mapped, confined and shared segments, and the library's core sees every slice type in both kinds of arena.
 */
final class Pollution {
    /** With the loops inside, enough calls for every shared method to be profiled and to reach C2. */
    private static final int ROUNDS = 600;

    private static final int LONGS = 32;
    private static final int BYTES = LONGS * Long.BYTES;
    private static final StructLayout TRIPLE = MemoryLayout.structLayout(JAVA_INT, JAVA_INT, JAVA_INT);

    private Pollution() {}

    static void spread() throws IOException {
        Path file = Files.createTempFile("offslice-bench", ".bin");
        try (FileChannel channel = FileChannel.open(
                        file, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
                Arena confinedMemory = Arena.ofConfined();
                Arena sharedMemory = Arena.ofShared();
                SliceArena confined = SliceArena.ofConfined();
                SliceArena shared = SliceArena.ofShared()) {
            MemorySegment mapped = channel.map(FileChannel.MapMode.READ_WRITE, 0, BYTES, sharedMemory);
            MemorySegment[] segments = {
                MemorySegment.ofArray(new byte[BYTES]),
                MemorySegment.ofArray(new long[LONGS]),
                mapped,
                confinedMemory.allocate(JAVA_LONG, LONGS),
                sharedMemory.allocate(JAVA_LONG, LONGS)
            };
            for (int round = 0; round < ROUNDS; round++) {
                for (int i = 0; i < segments.length; i++) {
                    useSegment(segments[i], segments[(i + 1) % segments.length]);
                }
                useSlices(round % 2 == 0 ? confined : shared, mapped);
            }
        }
    }

    private static void useSegment(MemorySegment segment, MemorySegment other) {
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

    private static void useSlices(SliceArena arena, MemorySegment mapped) {
        try (ByteSlice bytes = ByteSlice.nil(arena);
                ShortSlice shorts = ShortSlice.nil(arena);
                IntSlice ints = IntSlice.nil(arena);
                LongSlice longs = LongSlice.nil(arena);
                FloatSlice floats = FloatSlice.nil(arena);
                DoubleSlice doubles = DoubleSlice.nil(arena);
                StructSlice structs = StructSlice.nil(arena, TRIPLE);
                LongSlice wrapped = LongSlice.wrap(arena, mapped)) {
            for (int i = 0; i < LONGS; i++) {
                bytes.append(1).set(0, bytes.get(i));
                shorts.append(1).set(0, shorts.get(i));
                ints.append(i).set(0, ints.get(i));
                longs.append(i).set(0, longs.get(i));
                floats.append(1).set(0, floats.get(i));
                doubles.append(1).set(0, doubles.get(i));
                structs.extend(1);
                wrapped.set(i, wrapped.get(0));
            }
            longs.copyFrom(wrapped);
            for (Slice slice : List.of(bytes, shorts, ints, longs, floats, doubles, structs)) {
                try (Slice view = slice.slice(1)) {
                    view.copy().close();
                }
            }
        }
    }
}
