package io.offslice.internal.hash;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.memory.Chunk;
import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ByteHashTest {
    @Test
    void isTheSameWhereverTheBytesLie() {
        byte[] bytes = new byte[70];
        new SplittableRandom(1).nextBytes(bytes);
        try (Arena arena = Arena.ofConfined()) {
            Chunk chunk = Chunk.wrap(arena.allocateFrom(JAVA_BYTE, bytes));
            for (int from = 0; from <= bytes.length; from++) {
                for (int length = 0; from + length <= bytes.length; length++) {
                    long alone = ByteHash.of(Arrays.copyOfRange(bytes, from, from + length), 0, length, 3);
                    assertEquals(alone, ByteHash.of(bytes, from, length, 3));
                    assertEquals(alone, ByteHash.of(chunk, from, length, 3));
                }
            }
        }
    }

    @Test
    void sparseKeysAndSmallSeedsDoNotCollide() {
        Set<Long> seen = new HashSet<>();
        for (long seed = -2; seed <= 2; seed++) {
            for (int length = 0; length <= 70; length++) {
                byte[] key = new byte[length];
                assertTrue(seen.add(ByteHash.of(key, 0, length, seed)));
                for (int bit = 0; bit < length * Byte.SIZE; bit++) {
                    assertTrue(seen.add(ByteHash.of(flip(key, bit), 0, length, seed)));
                    flip(key, bit);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 8, 11, 16, 17, 40})
    void eachBitOfTheKeyFlipsEachBitOfTheHashHalfTheTime(int length) {
        SplittableRandom random = new SplittableRandom(length);
        byte[] key = new byte[length];
        int rounds = 1000;
        for (int bit = 0; bit < length * Byte.SIZE; bit++) {
            int[] flips = new int[Long.SIZE];
            for (int round = 0; round < rounds; round++) {
                random.nextBytes(key);
                long change = ByteHash.of(key, 0, length, 0) ^ ByteHash.of(flip(key, bit), 0, length, 0);
                for (int i = 0; i < Long.SIZE; i++) {
                    flips[i] += (int) (change >>> i) & 1;
                }
            }
            for (int count : flips) {
                // Six standard deviations.
                assertEquals(rounds / 2.0, count, 3 * Math.sqrt(rounds));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ORDER-", "a prefix that is longer than one step/"})
    void countingKeysFillATableEvenlyByAnyBits(String prefix) {
        int slots = 1 << 16;
        long[] hashes = IntStream.range(0, slots)
                .mapToObj(i -> (prefix + i).getBytes(US_ASCII))
                .mapToLong(key -> ByteHash.of(key, 0, key.length, 0))
                .toArray();
        for (int shift = 0; shift <= 48; shift += 8) {
            boolean[] used = new boolean[slots];
            for (long hash : hashes) {
                used[(char) (hash >>> shift)] = true;
            }
            // Chance leaves 1/e of them empty, give or take 80.
            assertEquals(
                    slots / Math.E,
                    (double) IntStream.range(0, slots).filter(i -> !used[i]).count(),
                    500);
        }
    }

    private static byte[] flip(byte[] key, int bit) {
        key[bit / Byte.SIZE] ^= (byte) (1 << (bit % Byte.SIZE));
        return key;
    }
}
