package io.offslice.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.offslice.bench.harness.Division;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
    private static Options parse(String line) {
        return Options.parse(List.of(line.split(" ")), "--forks", "--save", "--resume", "--smoke", "--mode", "--jar");
    }

    @Test
    void optionsMayComeBeforeOrAfterThePattern() {
        Options options = parse("--forks 5 ^core/ --save --mode native");
        assertEquals("^core/", options.rows().pattern());
        assertEquals(
                new Options(options.rows(), 5, true, false, false, List.of(Division.WITH_FLAGS), Optional.empty()),
                options);
    }

    @Test
    void onlyASmokeRunHasOneForkByDefault() {
        assertEquals(3, parse("core").forks());
        assertEquals(1, parse("core --smoke").forks());
    }

    @Test
    void aCommandRefusesTheOptionsOfAnother() {
        assertThrows(IllegalArgumentException.class, () -> Options.parse(List.of("--save"), "--forks"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--forks",
                "--forks 0",
                "--fork 2",
                "grow scan",
                "grow --save --smoke",
                "(",
                "--resume",
                "--mode fast",
                "--jar",
                "--jar absent.jar"
            })
    void badArgumentsAreRefusedBeforeAnythingRuns(String line) {
        assertThrows(IllegalArgumentException.class, () -> parse(line));
    }
}
