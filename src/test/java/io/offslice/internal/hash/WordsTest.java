package io.offslice.internal.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.internal.memory.Chunk;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4})
    void skipsToTheFirstMatchAtEveryLengthAndPlace(int size) {
        for (long len = Long.BYTES / size; len * size <= 140; len++) {
            for (long place = 0; place <= len; place++) {
                try (Arena arena = Arena.ofConfined()) {
                    // Each element before the place differs from -1 in one byte, and all from there on match.
                    MemorySegment memory = arena.allocate(len * size).fill((byte) -1);
                    for (long i = 0; i < place; i++) {
                        memory.set(Chunk.BYTE, i * size + i % size, (byte) -2);
                    }
                    assertEquals(place, Words.skip(Chunk.wrap(memory), 0, len, size, -1));
                }
            }
        }
    }
}
