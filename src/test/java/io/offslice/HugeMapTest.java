package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Maps whose memory is more than an {@code int} can count. */
@Tag("long")
class HugeMapTest {
    private static final long LIMIT = 8L << 30;

    @Test
    void aLongMapsTablesPassTwoGibibytes() {
        try (SliceArena arena = SliceArena.builder().limit(LIMIT).build()) {
            LongMap map = LongMap.make(arena, 80_000_000);
            assertTrue(arena.stats().liveBytes() > Integer.MAX_VALUE);
            for (long key = 0; key < 200_000; key++) {
                map.put(key, ~key);
            }
            for (long key = 0; key < 400_000; key++) {
                assertEquals(key < 200_000 ? ~key : 0, map.get(key, 0));
            }
        }
    }

    @Test
    void theKeysOfOneTablePassTwoGibibytes() {
        try (SliceArena arena = SliceArena.builder().limit(LIMIT).build()) {
            BytesMap map = BytesMap.make(arena);
            ByteSlice key = ByteSlice.make(arena, 1 << 20);
            long count = (Integer.MAX_VALUE / key.len()) + 10;
            for (long i = 0; i < count; i++) {
                key.setLong(0, i);
                map.put(key, 0, key.len(), i);
            }
            map.put("short", count);
            for (long i = count - 20; i < count + 20; i++) {
                key.setLong(0, i);
                assertEquals(i < count ? i : -1, map.get(key, 0, key.len(), -1));
            }
            assertEquals(count, map.get(key.reslice(0, 0).appendUtf8("short"), 0, key.len(), -1));
        }
    }
}
