package io.offslice.toolbox;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class HugeToolboxTest {
    private static final long EDGE = 1L << 31;

    /** Few of these pass over the whole slice, which keeps the test quick. */
    @Test
    void indicesPassTwoToTheThirtyFirst() {
        try (SliceArena arena = SliceArena.builder().limit(2 * EDGE).build();
                ByteSlice s = ByteSlice.make(arena, EDGE + 100, EDGE + 200)) {
            s.fill(EDGE + 10, EDGE + 100, 200).copyFrom(EDGE + 8, new byte[] {1, 2}, 0, 2);
            s.appendRange(s, EDGE + 99, EDGE + 100).insert(EDGE + 101, 255);

            assertEquals(EDGE + 9, s.indexOf(2));
            assertEquals(EDGE + 10, s.binarySearch(200));
            assertEquals(-(EDGE + 10) - 1, s.binarySearchFunc(3, Byte::compareUnsigned));
            assertEquals(255, s.reversedIterator().nextInt());
            assertEquals(EDGE + 102, s.stream().count());
            byte[] part = new byte[4];
            s.copyTo(EDGE + 7, part, 0, 4);
            assertArrayEquals(new byte[] {0, 1, 2, (byte) 200}, part);
            List<Long> lengths = new ArrayList<>();
            s.chunk(EDGE + 1, view -> lengths.add(view.len()));
            assertEquals(List.of(EDGE + 1, 101L), lengths);
            assertEquals(Integer.MAX_VALUE, s.asList().size());
            assertThrows(IllegalStateException.class, s::toArray);
        }
    }
}
