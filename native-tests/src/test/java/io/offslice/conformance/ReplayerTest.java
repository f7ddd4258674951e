package io.offslice.conformance;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.Growth;
import io.offslice.SliceArena;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The replayer notices each way in which an outcome can differ from a recording. */
class ReplayerTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "get a 0 -> 1 2 0 2e5c22c9 1",
                "get a 0 -> 2 3 0 2e5c22c9 1",
                "get a 0 -> 2 2 1 2e5c22c9 1",
                "get a 0 -> 2 2 0 2e5c22c9 2",
                "set a 0 7 -> 2 2 0 2e5c22c9",
                "get a 2 -> 2 2 0 2e5c22c9 0",
                "get a 1 -> panic bounds index out of range [1] with length 2",
                "get a 2 -> panic bounds index out of range [2] with length 3",
                "get a 2 -> panic size makeslice: len out of range",
                "make a 2 1 -> panic size makeslice: len out of range",
                "shuffle a -> 2 2 0 2e5c22c9"
            })
    void refusesAWrongStep(String step) {
        Program program = Program.parse(List.of("program wrong int64", "of a 1 2 -> 2 2 0 2e5c22c9", step))
                .getFirst();
        try (var arena = SliceArena.ofConfined()) {
            String message = assertThrows(AssertionError.class, () -> program.replay(arena))
                    .getMessage();
            assertTrue(message.startsWith("wrong, line 3"), message);
        }
    }

    @Test
    void refusesAWrongCapacity() {
        var row = new GrowthRow(8, 2, 2, 5, 5);
        assertThrows(AssertionError.class, () -> row.replay(Growth.GO_1_18));
        try (var arena = SliceArena.ofConfined()) {
            assertThrows(AssertionError.class, () -> row.replay(arena));
        }
    }
}
