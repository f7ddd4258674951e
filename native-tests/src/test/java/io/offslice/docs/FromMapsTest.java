package io.offslice.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.ByteSlice;
import io.offslice.BytesMap;
import io.offslice.LongMap;
import io.offslice.SliceArena;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.agrona.collections.Long2LongHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FromMapsTest {
    private final SliceArena arena = SliceArena.ofConfined();

    @AfterEach
    void closeArena() {
        arena.close();
    }

    @Test
    @Row({
        "HashMap<Long, Long>, Agrona's Long2LongHashMap -> LongMap",
        "getOrDefault(k, absent) -> get(k, absent)",
        "putIfAbsent(k, v), which returns null for a new key -> putIfAbsent(k, v), which returns the value now held",
        "merge(k, d, Long::sum) -> add(k, d)",
        "remove(k), size() -> delete(k), len()"
    })
    void longKeys() {
        for (Map<Long, Long> theirs : List.of(new HashMap<Long, Long>(), new Long2LongHashMap(-1))) {
            LongMap ours = LongMap.make(arena);
            for (long v = 0; v < 100; v++) {
                assertEquals(theirs.getOrDefault(v % 7, -5L), ours.get(v % 7, -5));
                Long old = theirs.putIfAbsent(v % 11, v);
                assertEquals(old == null ? v : old, ours.putIfAbsent(v % 11, v));
                assertEquals(theirs.merge(v % 13, v, Long::sum), ours.add(v % 13, v));
                assertEquals(theirs.remove(v % 17) != null, ours.delete(v % 17));
                assertEquals(theirs.size(), ours.len());
            }
        }
    }

    @Test
    @Row("HashMap<String, Long> -> BytesMap, whose key is text, a byte[] or a range of a ByteSlice")
    void textKeys() {
        Map<String, Long> theirs = new HashMap<>();
        BytesMap ours = BytesMap.make(arena);
        for (String word : new String[] {"é", "", "a", "é"}) {
            ByteSlice bytes = ByteSlice.nil(arena).appendUtf8(word);
            assertEquals(theirs.merge(word, 1L, Long::sum), ours.add(word, 1));
            assertEquals(theirs.get(word), ours.get(bytes.toArray(), 0));
            assertEquals(theirs.get(word), ours.get(bytes, 0, bytes.len(), 0));
        }
    }
}
