package io.offslice;

import io.offslice.testing.Garbage;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Both maps, through growth, churn and release. */
public class MapGarbageTest implements Garbage.Workloads {
    private long next;

    @Test
    @Tag("long")
    void makesNone() {
        Garbage.assertNone(MapGarbageTest.class);
    }

    @Override
    public void define(SliceArena arena, BiConsumer<String, Runnable> measure) {
        SliceScope scope = arena.newScope();
        LongMap longs = LongMap.make(scope);
        LongMap.Visitor deleteLong = (key, _) -> longs.delete(key);
        measure.accept("longs", () -> {
            try (scope) {
                for (long key = 0; key < 50; key++) {
                    longs.put(key, longs.get(key - 1, 0) + longs.add(key / 2, 1));
                    longs.putIfAbsent(-key, longs.containsKey(key) ? longs.remove(key / 3, 1) : 0);
                }
                longs.forEach(deleteLong);
                longs.clear();
            }
        });

        BytesMap bytes = BytesMap.make(scope);
        ByteSlice line = ByteSlice.nil(arena).appendUtf8("a line of text that is longer than two pairs of words");
        byte[] array = line.toArray();
        BytesMap.Visitor deleteBytes = (key, _) -> bytes.delete(key, 0, key.len());
        measure.accept("bytes", () -> {
            try (scope) {
                for (long to = 0; to <= line.len(); to++) {
                    bytes.put(line, 0, to, bytes.get(line, 0, to / 2, 0));
                }
                bytes.add(array, bytes.putIfAbsent("Zürich 😀", 1));
                bytes.forEach(deleteBytes);
            }
        });
        measure.accept("dead keys", () -> {
            bytes.delete(line, 0, Long.BYTES);
            line.setLong(0, next++);
            bytes.put(line, 0, Long.BYTES, 1);
        });

        SliceArena full = SliceArena.builder().limit(1 << 20).build();
        BytesMap cache = BytesMap.make(full).put("a", 1).put(array, 2);
        MapMemoryTest.useUp(full);
        BytesMap.Visitor count = (key, _) -> cache.add(key, 0, key.len(), 1);
        measure.accept("traversal in a full arena", () -> cache.forEach(count));
    }
}
