package io.offslice.examples.journal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.examples.Output;
import io.offslice.journal.Journal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalExampleTest {
    private static Output run(String... args) {
        return Output.of((out, err) -> {
            try {
                return JournalExample.run(args, out, err);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        });
    }

    @Test
    void theFollowerChecksEveryOrderOfBothWriters() {
        Output output = run("100000");
        assertEquals(0, output.status(), output::toString);
        List<String> lines = output.out();
        long killedAt = Long.parseLong(lines.get(0).replaceAll("\\D", ""));
        long resumedAt = Long.parseLong(lines.get(1).replaceAll("\\D+(\\d+) and stopped at 100000", "$1"));
        // The kill may fall between an append's frame and its publication.
        assertTrue(killedAt >= 50_000 && (resumedAt == killedAt || resumedAt == killedAt + 1), lines::toString);
        assertEquals("follower: checked 100000 orders", lines.get(2));
        assertTrue(lines.get(3).startsWith("deleting the older half: 3 of 5 files are left"), lines::toString);
    }

    @Test
    void theFollowerFindsAWrongOrder(@TempDir Path directory) throws IOException {
        try (SliceArena arena = SliceArena.ofConfined();
                Journal journal = Orders.open(directory, arena, Runnable::run)) {
            Orders.write(journal, arena, 3);
            journal.append(0, ByteSlice.nil(arena));
            assertEquals(
                    "order 3 is wrong",
                    assertThrows(IOException.class, () -> Orders.follow(directory, arena, 4))
                            .getMessage());
        }
    }

    @Test
    void aBadArgumentIsNamed() {
        assertEquals(
                new Output(
                        2, List.of(), List.of("journal: expected a number of orders, such as 1000000, but got: many")),
                run("many"));
    }
}
