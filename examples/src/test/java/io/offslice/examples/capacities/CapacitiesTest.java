package io.offslice.examples.capacities;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.examples.Output;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CapacitiesTest {
    @ParameterizedTest
    @CsvSource({
        "8,               growth GO_1_12 GO_1_16 GO_1_18",
        "8,               1 1 1 1",
        "8,               11 1024 1024 848",
        "8,               12 1280 1280 1280",
        "8,               13 1696 1696 1792",
        "1,               1 8 8 8",
        "12,              2 2 2 2",
        "0,               24 24 24 24",
        "281474976710656, 2 too large too large too large"
    })
    void printsEachRuleSideBySide(String size, String row) {
        Output output = run(size);
        String label = row.substring(0, row.indexOf(' ') + 1);
        assertEquals(0, output.status());
        assertEquals(
                List.of(row),
                output.out().stream()
                        .map(line -> line.strip().replaceAll(" +", " "))
                        .filter(line -> line.startsWith(label))
                        .toList());
    }

    @Test
    void theDefaultIsTheSizeOfALong() {
        assertEquals(run("8"), run());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1", "eight", "1.5", "281474976710657", "99999999999999999999"})
    void refusesWhatIsNotASize(String size) {
        String error = "capacities: SIZE is an element's size in bytes, from 0 to 2^48, and not '" + size + "'";
        assertEquals(new Output(2, List.of(), List.of(error)), run(size));
    }

    private static Output run(String... args) {
        return Output.of((out, err) -> Capacities.run(args, out, err));
    }
}
