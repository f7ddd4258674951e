package io.offslice.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.bench.plan.Plan;
import io.offslice.bench.plan.Target;
import io.offslice.bench.plan.Workload;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
    @Test
    void aPatternChoosesWorkloadsAndOptionsRaiseTheEffort() {
        Options options = Options.parse(false, List.of("--forks", "3", "^grow-(16|1000)$"));
        assertEquals(3, options.effort().forks());
        assertEquals(
                List.of("grow-16", "grow-1000"),
                options.select(new Plan().full()).stream().map(Workload::id).toList());
    }

    @Test
    void quickKeepsEveryPeerThatATargetNames() {
        Plan plan = new Plan();
        Map<String, Workload> quick =
                plan.quick().stream().collect(Collectors.toMap(Workload::id, workload -> workload));
        for (Target target : plan.targets()) {
            assertTrue(quick.get(target.main().id()).peers().containsAll(target.peers()), target.title());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--forks",
                "--forks 0",
                "--fork 2",
                "grow scan",
                "--merge",
                "grow --merge --smoke",
                "(",
                "nothing"
            })
    void badArgumentsAreRefusedBeforeAnythingRuns(String line) {
        assertThrows(
                IllegalArgumentException.class,
                () -> Options.parse(false, List.of(line.split(" "))).select(new Plan().full()));
    }
}
