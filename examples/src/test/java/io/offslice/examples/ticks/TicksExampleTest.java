package io.offslice.examples.ticks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.SliceArena;
import io.offslice.SliceLog;
import io.offslice.StructSlice;
import io.offslice.examples.Output;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TicksExampleTest {
    private static Output run(String... args) {
        return Output.of((out, err) -> {
            try {
                return TicksExample.run(args, out, err);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        });
    }

    @Test
    void theFollowerChecksEveryTickOfBothRecorders() {
        Output output = run("300000");
        assertEquals(0, output.status(), output::toString);
        assertLinesFollow(output.out());
    }

    private static void assertLinesFollow(List<String> lines) {
        long killedAt = Long.parseLong(lines.get(0).replaceAll("\\D", ""));
        long resumedAt = Long.parseLong(lines.get(1).replaceAll("\\D+(\\d+) and stopped at 300000", "$1"));
        // The kill may fall between an append's record and its publication.
        assertTrue(killedAt >= 150_000 && (resumedAt == killedAt || resumedAt == killedAt + 1), lines::toString);
        assertEquals(List.of("follower: checked 300000 ticks", "file: 9604096 bytes"), lines.subList(2, 4));
    }

    @Test
    void theFollowerFindsAWrongTick(@TempDir Path directory) throws IOException {
        Path path = directory.resolve("ticks.slog");
        try (SliceArena arena = SliceArena.ofConfined();
                StructSlice zero = StructSlice.make(arena, Ticks.TICK, 1);
                SliceLog log = SliceLog.open(path, zero)) {
            Ticks.record(log, arena, 3);
            log.append(zero);
            assertEquals(
                    "tick 3 is wrong",
                    assertThrows(IOException.class, () -> Ticks.follow(path, arena, 4))
                            .getMessage());
        }
    }

    @Test
    void aBadArgumentIsNamed() {
        assertEquals(
                new Output(2, List.of(), List.of("ticks: expected a number of ticks, such as 1000000, but got: many")),
                run("many"));
    }
}
