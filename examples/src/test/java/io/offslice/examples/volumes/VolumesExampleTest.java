package io.offslice.examples.volumes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.examples.Output;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class VolumesExampleTest {
    @Test
    void addsUpEachSymbolAndKeepsOnlyTheResult() {
        try (var arena = SliceArena.ofConfined();
                var scope = arena.newScope()) {
            var symbols = LongSlice.of(scope, 7, 0, 7, -1, 9, 0);
            var sizes = IntSlice.of(scope, 2, Integer.MAX_VALUE, 3, 5, 4, 1);
            TopSymbols top = TopSymbols.of(scope, symbols, sizes, 3);
            assertEquals("[0 7 -1]", top.symbols().toString());
            assertEquals("[2147483648 5 5]", top.volumes().toString());
            assertEquals(4, arena.stats().liveBlocks());
        }
    }

    @Test
    void printsTenSymbols() {
        Output output = Output.of((out, err) -> VolumesExample.run(new String[0], 20_000, out, err));
        assertEquals(0, output.status());
        assertLinesMatch(
                List.of("20,000 trades of [\\d,]+ shares"), output.out().subList(0, 1));
        assertLinesMatch(
                Collections.nCopies(10, "[A-Z]{4} +[\\d,]+ +\\d+\\.\\d%"),
                output.out().subList(1, output.out().size()));
    }

    @Test
    void refusesArguments() {
        assertEquals(
                new Output(2, List.of(), List.of("volumes: expected no arguments, and got 1")),
                Output.of((out, err) -> VolumesExample.run(new String[] {"x"}, 1, out, err)));
    }
}
