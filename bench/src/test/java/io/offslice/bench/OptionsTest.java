package io.offslice.bench;

import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
    @Test
    void optionsMayComeBeforeOrAfterThePattern() {
        Options options = Options.parse(List.of("--forks", "3", "^core/", "--save"));
        assertEquals("^core/", options.rows().pattern());
        assertEquals(new Options(options.rows(), 3, true, false), options);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--forks", "--forks 0", "--fork 2", "grow scan", "grow --save --smoke", "("})
    void badArgumentsAreRefusedBeforeAnythingRuns(String line) {
        assertThrows(IllegalArgumentException.class, () -> Options.parse(List.of(line.split(" "))));
    }
}
