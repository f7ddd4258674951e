package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.foreign.MemoryLayout;
import java.util.List;
import org.junit.jupiter.api.Test;

class SequencesTest {
    private static final MemoryLayout NOTHING = MemoryLayout.structLayout();

    /** Go 1.26 gives this message for the same calls on a {@code []struct{}}. Three parts wrap round to a valid sum. */
    @Test
    void anOverflowingConcatHasGosMessage() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            StructSlice most = StructSlice.make(arena, NOTHING, Long.MAX_VALUE);
            StructSlice[] byOne = {most, most.slice(0, 1)};
            StructSlice[] byATurn = {most, most, most};
            for (StructSlice[] parts : List.of(byOne, byATurn)) {
                assertEquals(
                        "len out of range",
                        assertThrows(IllegalArgumentException.class, () -> StructSlice.concat(arena, NOTHING, parts))
                                .getMessage());
            }
            assertEquals(
                    Long.MAX_VALUE,
                    StructSlice.concat(arena, NOTHING, most, most.slice(0, 0)).len());
        }
    }
}
