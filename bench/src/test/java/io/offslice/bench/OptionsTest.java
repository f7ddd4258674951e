package io.offslice.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.offslice.bench.plan.Row;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
    @Test
    void aPatternChoosesRowsAndOptionsRaiseTheEffort() {
        Options options = Options.parse(List.of("--forks", "3", "^lists/grow-(16|1000)$"));
        assertEquals(3, options.effort().forks());
        assertEquals(
                List.of("lists/grow-16", "lists/grow-1000"),
                options.select(Areas.all()).stream().map(Row::id).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"--forks", "--forks 0", "--fork 2", "grow scan", "grow --save --smoke", "(", "nothing"})
    void badArgumentsAreRefusedBeforeAnythingRuns(String line) {
        assertThrows(
                IllegalArgumentException.class,
                () -> Options.parse(List.of(line.split(" "))).select(Areas.all()));
    }
}
