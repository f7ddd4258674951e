package io.offslice.bench.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Plan;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Workload;
import io.offslice.bench.workload.Contender;
import io.offslice.bench.workload.Meter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final Entrant OURS = new Entrant(Contender.OFFSLICE, false);
    private static final Entrant NATIVE = new Entrant(Contender.OFFSLICE, true);
    private static final Entrant FASTUTIL = new Entrant(Contender.FASTUTIL, false);
    private static final Entrant ARRAY = new Entrant(Contender.ARRAY, false);

    private final Plan plan = new Plan();
    private final Results results = new Results();

    private Workload workload(String id) {
        return plan.full().stream()
                .filter(workload -> workload.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private void time(String id, Entrant entrant, double... samples) {
        for (double sample : samples) {
            results.add(workload(id), entrant, workload(id).figure(), sample);
        }
    }

    private void assertRow(String row) {
        String section = new Tables(plan, results).section().replaceAll(" +", " ");
        assertTrue(section.contains("\n" + row + "\n"), section);
    }

    @Test
    void aFigureIsTheMedianAndItsSpreadIsBetweenTheQuartiles() {
        time("grow-16", OURS, 900, 10, 40, 20, 30);
        time("grow-16", ARRAY, 4, 1, 2, 100);
        assertEquals(30, results.median(workload("grow-16"), OURS, "ns"));
        assertEquals(3, results.median(workload("grow-16"), ARRAY, "ns"));
        assertEquals(20.0 / 30, results.spread(workload("grow-16"), OURS));
        assertRow("| offslice | 30.0 ns†, – B |");
    }

    @Test
    void aTargetIsHeldAgainstTheFastestPeerAtEachSize() {
        time("grow-1000", OURS, 100);
        time("grow-1000", NATIVE, 80);
        time("grow-1000", new Entrant(Contender.FRESH_HEADER, false), 1);
        time("grow-1000", FASTUTIL, 150);
        time("grow-1000", ARRAY, 400);
        time("grow-700", OURS, 100);
        time("grow-700", FASTUTIL, 300);
        time("grow-1500", OURS, 100);
        time("grow-1500", FASTUTIL, 500);
        time("grow-1500", ARRAY, 125);
        assertRow("| Grow to 1,000 | fastutil (fastest) | default | 1.50 | 1.5 | met | 1.25 at 1,500, **missed** |");
        assertRow("| Grow to 1,000 | fastutil (fastest) | native | 1.87 | 2.0 | **missed** | – |");
    }

    @Test
    void aNamedPeerCountsEvenWhereAnotherIsFasterAndAMissNeverRoundsUp() {
        time("append-1000", OURS, 1_000);
        time("append-1000", FASTUTIL, 799.9);
        time("append-1000", ARRAY, 100);
        assertRow("| Append into spare capacity | fastutil | default | 0.79 | 0.8 | **missed** | – |");
        assertRow("| append-1000 | offslice | `long[]` | 0.10 | – |");
    }

    @Test
    void latencyIsComparedAtItsTailAndScalingPerElement() {
        time("latency-p99.99", OURS, 50_000);
        time("latency-p99.99", new Entrant(Contender.G1, false), 20_000_000);
        time("scale-10000x2000", OURS, 5_000);
        results.add(workload("scale-10000x2000"), OURS, Meter.FOOTPRINT, 1.25);
        results.add(workload("scale-10000x2000"), OURS, Meter.HEAP, 24);
        assertRow("| Latency at p99.99 | `ArrayList` on G1 | default | 400 | 10.0 | met | – |");
        assertRow("| offslice | 10,000 × 2,000 | 2.50 | 1.25 |");
        assertRow("| scale-10000x2000 | offslice | 24 |");
    }

    @Test
    void numbersHaveThreeDigits() {
        assertEquals(
                List.of("0", "0.12", "1.23", "12.3", "1,230,000"),
                DoubleStream.of(0, 0.1234, 1.234, 12.34, 1_234_567)
                        .mapToObj(Text::number)
                        .toList());
        assertEquals(
                List.of("999 ns", "1.50 µs", "20.0 ms", "3.00 s"),
                DoubleStream.of(999, 1_500, 2e7, 3e9).mapToObj(Text::duration).toList());
    }

    @Test
    void aMergeReplacesWhatWasMeasuredAgain(@TempDir Path directory) throws IOException {
        time("grow-16", OURS, 10, 10, 10);
        time("grow-12", OURS, 7);
        results.save(directory.resolve("saved"));
        Results again = new Results();
        again.add(workload("grow-16"), OURS, "ns", 5);

        Results saved = Results.load(directory.resolve("saved"));
        saved.merge(again);

        assertEquals(5, saved.median(workload("grow-16"), OURS, "ns"));
        assertEquals(7, saved.median(workload("grow-12"), OURS, "ns"));
    }

    @Test
    void anOlderJdkLeavesTheNewerOnesFiguresAndTheProse(@TempDir Path docs) throws IOException {
        Path page = docs.resolve(Report.PAGE);
        Files.writeString(page, "Intro\n<!-- results:begin -->\n<!-- results:end -->\nMethod\n");
        time("grow-16", OURS, 10);
        time("grow-16", ARRAY, 30);
        results.setFact("jdk", "25");
        Report.write(plan, results, docs);
        String onlyNewer = Files.readString(page);

        time("grow-16", FASTUTIL, 20);
        results.setFact("jdk", "22");
        Report.write(plan, results, docs);
        String both = Files.readString(page);
        Report.write(plan, results, docs);

        assertEquals(both, Files.readString(page));
        assertTrue(
                both.startsWith(onlyNewer.substring(0, onlyNewer.indexOf("<!-- results:end")) + "<!-- jdk-22:begin"),
                both);
        assertTrue(both.startsWith("Intro\n") && both.endsWith("-->\nMethod\n") && both.contains("| 2.00 "), both);
        assertTrue(Files.readString(docs.resolve("img/ratios.svg")).contains(">3.00×<"));
    }

    @Test
    void aPageWithoutMarkersIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> new Page("# Performance\n"));
    }
}
