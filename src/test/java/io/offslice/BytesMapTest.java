package io.offslice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.map.Hasher;
import io.offslice.testing.Arenas;
import java.lang.foreign.Arena;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What is particular to keys of bytes. */
class BytesMapTest {
    private final SliceArena arena = Arenas.CHECKED.open();
    private final SliceScope scope = arena.newScope();
    private final BytesMap map = BytesMap.make(scope);

    @AfterEach
    void closeWithNoLeak() {
        scope.close();
        arena.close();
    }

    @Test
    void aRangeIsTheSameKeyAsAnArrayWhateverSurroundsIt() {
        byte[] noise = new byte[80];
        new SplittableRandom(1).nextBytes(noise);
        ByteSlice s = ByteSlice.of(scope, noise);
        try (Arena memory = Arena.ofConfined()) {
            for (int len = 0; len <= 70; len++) {
                byte[] key = Arrays.copyOfRange(noise, 3, 3 + len);
                assertFalse(map.containsKey(s, 3, 3 + len));
                assertEquals(len, map.putIfAbsent(s, 3, 3 + len, len));
                assertEquals(len + 1, map.add(key, 1));
                // Nothing can be read beyond this one's end.
                try (ByteSlice exact = ByteSlice.wrap(arena, memory.allocateFrom(ValueLayout.JAVA_BYTE, key))) {
                    assertEquals(len + 2, map.add(exact, 0, len, 1));
                    assertEquals(len + 2, map.get(exact, 0, len, -1));
                }
            }
        }
        map.forEach((key, value) -> assertArrayEquals(Arrays.copyOfRange(noise, 3, (int) value + 1), key.toArray()));
        for (int len = 0; len <= 70; len++) {
            assertTrue(map.delete(s, 3, 3 + len));
        }
        assertTrue(map.isEmpty());
    }

    @Test
    void keysThatCollideAreToldApartByEachByteAndByTheirLength() {
        BytesMap colliding = new BytesMap(arena, scope, new Hasher(1, 0), 0);
        List<byte[]> keys = new ArrayList<>();
        for (int len : new int[] {0, 1, 7, 8, 9, 15, 16, 17, 32, 33}) {
            keys.add(new byte[len]);
            for (int i = 0; i < len; i++) {
                keys.add(new byte[len]);
                keys.getLast()[i] = -128;
            }
        }
        keys.forEach(key -> colliding.put(ByteSlice.of(scope, key), 0, key.length, colliding.len()));
        for (int i = 0; i < keys.size(); i++) {
            assertEquals(i, colliding.get(keys.get(i), -1));
            assertEquals(i, colliding.get(ByteSlice.of(scope, keys.get(i)), 0, keys.get(i).length, -1));
        }
    }

    @Test
    void textStandsForItsUtf8() {
        String[] pieces = {"a", "\0", "\u007f", "\u0080", "é", "\u07ff", "\u0800", "€", "😀", "\ud83d", "\ude00"};
        SplittableRandom random = new SplittableRandom(2);
        for (int round = 0; round < 2000; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(round % 20, 0, pieces.length).forEach(i -> text.append(pieces[i]));
            byte[] bytes = text.toString().getBytes(UTF_8);
            map.put(text, round);
            assertEquals(round, map.get(bytes, -1));
            assertTrue(map.containsKey(text.toString()));
            assertTrue(map.delete(bytes));
        }
    }

    @Test
    void keysAreCopied() {
        ByteSlice line = ByteSlice.nil(scope).appendUtf8("Oslo");
        map.put(line, 0, 4, 7);
        line.zero().release();
        assertEquals("map[Oslo:7]", map.toString());
    }

    @Test
    void aKeyMayBeLargerThanATableAndFromAnotherArena() {
        try (SliceArena other = SliceArena.ofConfined()) {
            ByteSlice large = ByteSlice.make(other, 1 << 20).fill('x');
            map.put("small", 1).put(large, 0, large.len(), 2).put(large, 1, large.len(), 3);
            assertEquals(2, map.get("x".repeat(1 << 20), -1));
            assertTrue(map.delete(large, 0, large.len()));
            assertEquals(3, map.shrink().get(large, 0, large.len() - 1, -1));
            assertTrue(map.toString().contains("x".repeat(64) + "...:3"));
        }
    }

    @Test
    void aRangeIsCheckedAgainstTheLength() {
        ByteSlice s = ByteSlice.make(scope, 4, 100);
        assertEquals(
                "slice bounds out of range [:5] with length 4",
                assertThrows(IndexOutOfBoundsException.class, () -> map.put(s, 0, 5, 1))
                        .getMessage());
        assertThrows(IndexOutOfBoundsException.class, () -> map.get(s, 3, 2, 1));
        assertThrows(IndexOutOfBoundsException.class, () -> map.delete(s, -1, 2));
        assertTrue(map.isEmpty());
    }

    @Test
    void anAliasOfALentKeyOutlivesWhateverHappensToTheMap() {
        List<ByteSlice> kept = new ArrayList<>();
        map.put("first", 1).forEach((key, _) -> kept.add(key.alias()));
        map.clear().put("other", 2);
        assertEquals("first", kept.getFirst().getUtf8());
        map.release().put("third", 3);
        assertEquals("first", kept.getFirst().getUtf8());
        kept.getFirst().close();
    }

    @Test
    void removeReturnsTheValueForEachFormOfKey() {
        for (String text :
                List.of("", "short", "between one and two pairs", "longer than two pairs of words, by far")) {
            ByteSlice s = ByteSlice.nil(scope).appendUtf8("<" + text + ">");
            assertEquals(7, map.put(text, 7).remove(s, 1, s.len() - 1, -1));
            assertEquals(-1, map.remove(s, 1, s.len() - 1, -1));
            assertEquals(8, map.put(text, 8).remove(text.getBytes(UTF_8), -1));
            assertEquals(0, map.put(text, 0).remove(text, -1));
            assertEquals(-2, map.remove(text, -2));
            assertTrue(map.isEmpty());
        }
    }

    @Test
    void noWriteToATraversalsKeyReachesTheMap() {
        map.put("oslo", 1).put("a longer key, of several pairs of words", 2);
        List<ByteSlice> kept = new ArrayList<>();
        map.forEach((key, _) -> key.set(0, 'O'));
        map.forEach((key, _) -> key.asSegment().fill((byte) 1));
        map.forEach((key, _) -> key.reslice(0, 0).append('!'));
        map.forEach((key, _) -> IntSlice.nil(scope).view(key, 0, 4).set(0, -1));
        map.forEach((key, _) -> kept.add(key.alias()));
        kept.forEach(key -> key.zero().close());
        assertEquals(1, map.get("oslo", -1));
        assertEquals(2, map.get("a longer key, of several pairs of words", -1));
    }

    @Test
    void eachAliasThatATraversalKeepsShowsItsOwnKey() {
        List<ByteSlice> kept = new ArrayList<>();
        map.put("a", 1).put("bb", 2).put("ccc", 3).forEach((key, _) -> kept.add(key.alias()));
        assertEquals(
                List.of("a", "bb", "ccc"),
                kept.stream().map(ByteSlice::getUtf8).sorted().toList());
        kept.forEach(ByteSlice::close);
    }

    @Test
    void anActionMayGrowOrCloseItsKeyOrTraverseAgain() {
        map.put("a", 1).put("b", 2).put("", 3);
        map.forEach((key, _) -> key.append('!'));
        map.forEach((key, _) -> key.close());
        List<String> pairs = new ArrayList<>();
        map.forEach((outer, _) -> map.forEach((inner, _) -> pairs.add(outer.getUtf8() + "-" + inner.getUtf8())));
        assertEquals(
                List.of("-", "-a", "-b", "a-", "a-a", "a-b", "b-", "b-a", "b-b"),
                pairs.stream().sorted().toList());
        map.forEach((key, _) -> assertTrue(map.delete(key, 0, key.len())));
        assertTrue(map.isEmpty());
    }
}
