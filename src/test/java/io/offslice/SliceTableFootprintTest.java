package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.ChildJvm;
import java.io.IOException;
import java.io.StringReader;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a million small lists keep on the heap, measured after full collections in a JVM of their own. */
@Tag("long")
class SliceTableFootprintTest {
    private static final long ROWS = 1_000_000;

    @Test
    void aMillionListsCostLittleHeap() throws IOException {
        // Without the last flag, a collection may leave dead objects in place and count them as used.
        List<String> flags = List.of("-XX:+UseSerialGC", "-Xmx64m", "-XX:-UseTLAB", "-XX:MarkSweepDeadRatio=0");
        String output = ChildJvm.run(flags, Child.class).success();
        Properties found = new Properties();
        found.load(new StringReader(output));
        assertEquals(ROWS + 1, Long.parseLong(found.getProperty("blocks")), output);
        assertTrue(Long.parseLong(found.getProperty("headers")) < 1 << 20, output);
        long all = Long.parseLong(found.getProperty("all"));
        assertTrue(all < 8 << 20, output);
        assertTrue(all > ROWS * Integer.BYTES, "the meter misses even the share counts: " + output);
    }

    static final class Child {
        private Child() {}

        public static void main(String[] args) {
            long start = usedHeap();
            try (SliceArena arena = SliceArena.builder().limit(256 << 20).build();
                    LongSlice cursor = LongSlice.of(arena, 1);
                    SliceTable<LongSlice> table = SliceTable.nil(arena, cursor)) {
                // While all rows share one block, the arena has no metadata to speak of.
                for (long row = 0; row < ROWS; row++) {
                    table.append(cursor);
                }
                cursor.release();
                long headers = usedHeap() - start;
                for (long row = 0; row < ROWS; row++) {
                    long more = 1 + row % 7;
                    table.edit(row, list -> list.extend(more));
                }
                long all = usedHeap() - start;
                System.out.println("headers=" + headers + "\nall=" + all + "\nblocks="
                        + arena.stats().liveBlocks());
            }
        }

        private static long usedHeap() {
            var memory = ManagementFactory.getMemoryMXBean();
            memory.gc();
            return memory.getHeapMemoryUsage().getUsed();
        }
    }
}
