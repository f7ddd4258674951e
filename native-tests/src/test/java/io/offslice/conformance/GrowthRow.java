package io.offslice.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.Growth;
import io.offslice.Slice;
import io.offslice.SliceArena;
import java.util.Arrays;
import java.util.List;

/** One recorded growth. */
record GrowthRow(long elementSize, long oldLen, long oldCap, long newLen, long newCap) {
    static List<GrowthRow> parse(List<String> lines) {
        assertTrue(lines.size() > 1, "the recording has no row");
        assertEquals("elementSize\toldLen\toldCap\tnewLen\tnewCap", lines.getFirst());
        return lines.stream()
                .skip(1)
                .map(line -> Arrays.stream(line.split("\t"))
                        .mapToLong(Long::parseLong)
                        .toArray())
                .map(row -> new GrowthRow(row[0], row[1], row[2], row[3], row[4]))
                .toList();
    }

    void replay(Growth growth) {
        assertEquals(newCap, growth.nextCap(oldLen, oldCap, newLen, elementSize), this::toString);
    }

    /** Grows a real slice of every class that has elements of this size. */
    void replay(SliceArena arena) {
        for (ElementType type : ElementType.ofSize(elementSize)) {
            try (Slice slice = type.create("make", arena, List.of(oldLen, oldCap))) {
                PublicApi.call(slice, "extend", List.of(newLen - oldLen));
                assertEquals(List.of(newLen, newCap), List.of(slice.len(), slice.cap()), () -> type + ", " + this);
            }
        }
    }
}
