package io.offslice.internal.map;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.SliceArena;
import io.offslice.internal.arena.Allocator;
import java.lang.reflect.Field;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compaction, also in a table that has more slots than 16 bits can number, which only a bad hash gives a map. */
class KeyAreaTest {
    @ParameterizedTest
    @ValueSource(ints = {512, 32_768})
    void compactionKeepsEachLiveKeyAndNothingElse(int buckets) throws ReflectiveOperationException {
        try (SliceArena arena = SliceArena.ofConfined()) {
            Field allocator = SliceArena.class.getDeclaredField("allocator");
            allocator.setAccessible(true);
            Table table = new Table();
            Allocator blocks = (Allocator) allocator.get(arena);
            long bytes = Table.blockBytes(buckets, 2000 * 64);
            table.adopt(blocks, blocks.allocate(bytes, false), buckets, bytes);
            SplittableRandom random = new SplittableRandom(buckets);
            for (long id = 0; id < 2000; id++) {
                long key = KeyArea.place(table, id % 64);
                for (long i = 0; i < id % 64; i++) {
                    table.chunk.setByte(KeyArea.startOf(table, key) + i, (byte) (id + i));
                }
                table.insert(random.nextLong(), key, id);
            }
            // The second round meets the notes that the first has left in the scratch.
            for (int divisor : new int[] {3, 5}) {
                for (long slot = table.firstUsed(); slot != Table.NONE; slot = table.nextUsed(slot)) {
                    if (table.value(slot) % divisor == 0) {
                        table.apply(Operation.DELETE, slot, 0);
                    }
                }
                KeyArea.compact(table);
                assertEquals(checkKeysAndCountBytes(table), table.keysEnd);
            }
            assertEquals(2000 - 667 - 400 + 134, table.count);
        }
    }

    private static long checkKeysAndCountBytes(Table table) {
        long bytes = 0;
        for (long slot = table.firstUsed(); slot != Table.NONE; slot = table.nextUsed(slot)) {
            long id = table.value(slot);
            long key = table.key(slot);
            assertEquals(id % 64, KeyArea.lenOf(key));
            for (long i = 0; i < id % 64; i++) {
                assertEquals((byte) (id + i), table.chunk.getByte(KeyArea.startOf(table, key) + i));
            }
            bytes += KeyArea.padded(id % 64);
        }
        return bytes;
    }
}
