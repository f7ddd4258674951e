package io.offslice.bench.report;

import static io.offslice.bench.plan.Entrant.OFFSLICE;
import static io.offslice.bench.plan.Mode.DEFAULT;
import static io.offslice.bench.plan.Mode.NATIVE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Figure;
import io.offslice.bench.plan.Mode;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final Entrant FASTUTIL = Entrant.peer("fastutil");
    private static final Entrant NETTY = Entrant.peer("Netty");
    private static final Entrant ARRAY = Entrant.limit("array");
    private static final String PROSE = "Intro\n<!-- results:begin -->\n<!-- results:end -->\nMethod\n";

    private final Area area = new Area("test", 64);
    private final Row small = row("small");
    private final Row large = row("large");
    private Results results = new Results();

    private Row row(String id) {
        return area.jmh(id, "Work on " + id, "Class.method")
                .with(OFFSLICE, Map.of())
                .with(FASTUTIL, Map.of())
                .with(NETTY, Map.of())
                .with(ARRAY, Map.of());
    }

    private void time(Row row, Mode mode, Entrant entrant, double... samples) {
        for (double sample : samples) {
            results.add(row, mode, entrant, Figure.TIME, sample);
        }
    }

    /** Takes the default mode's times in the order of the row's entrants. */
    private void times(Row row, double... times) {
        for (int i = 0; i < times.length; i++) {
            time(row, DEFAULT, row.entrants().get(i), times[i]);
        }
    }

    private String tables() {
        Tables tables = new Tables(List.of(area), results);
        return tables.targets() + tables.figures();
    }

    private static void assertLine(String line, String text) {
        assertTrue(text.replaceAll(" +", " ").contains("\n" + line + "\n"), text);
    }

    private Report report(Path root) throws IOException {
        Files.writeString(root.resolve("README.md"), PROSE);
        Files.writeString(Files.createDirectory(root.resolve("docs")).resolve("performance.md"), PROSE);
        return new Report(List.of(area), root);
    }

    @Test
    void aFigureIsTheMedianAndItsSpreadIsBetweenTheQuartiles() {
        time(small, DEFAULT, OFFSLICE, 900, 10, 40, 20, 30);
        time(small, DEFAULT, ARRAY, 4, 1, 2, 100);
        assertEquals(30, results.median(small, DEFAULT, OFFSLICE, Figure.TIME));
        assertEquals(3, results.median(small, DEFAULT, ARRAY, Figure.TIME));
        assertEquals(20.0 / 30, results.spread(small, DEFAULT, OFFSLICE, Figure.TIME));
        assertLine("| test/small | offslice | default | 30.0 ns† | – | – |", tables());
    }

    @Test
    void aTargetIsHeldAgainstTheBestPeerOfItsWorstRowOrTakesTheMean() {
        area.target("Worst", 1.5, 2, small, large);
        area.target("Mean", 3, 3, small, large).mean();
        times(small, 100, 800, 900, 1);
        times(large, 100, 300, 150, 1);
        time(small, NATIVE, OFFSLICE, 80);
        time(large, NATIVE, OFFSLICE, 80);
        assertLine("| Worst | default | 1.50 | 1.5 | met | test/large | Netty |", tables());
        assertLine("| Worst | native | 1.87 | 2 | **missed** | test/large | Netty |", tables());
        assertLine("| Mean | default | 3.46 | 3 | met | test/large | Netty |", tables());
    }

    @Test
    void aPeerThatRanInTheSameModeIsComparedThere() {
        area.target("Work", 1, 1, small);
        times(small, 100, 200, 300);
        time(small, NATIVE, OFFSLICE, 100);
        time(small, NATIVE, FASTUTIL, 250);
        assertLine("| Work | native | 2.50 | 1 | met | test/small | fastutil |", tables());
    }

    @Test
    void aNamedPeerCountsEvenWhereAnotherIsFasterAndAMissNeverRoundsUp() {
        area.target("Work", 0.8, 1, small).beside(FASTUTIL);
        times(small, 1_000, 799.9, 100);
        assertLine("| Work | default | 0.79 | 0.8 | **missed** | test/small | fastutil |", tables());
        assertLine("| test/small | offslice | default | 1.00 µs | – | 0.10 of Netty |", tables());
    }

    @Test
    void aTargetThatLacksARowOrAPeerHasNoRatio() {
        area.target("Lacks a row", 1, 1, small, large).beside(FASTUTIL);
        area.target("Lacks a peer", 1, 1, small);
        times(small, 100, 200);
        assertFalse(tables().contains("Lacks"), tables());
    }

    @Test
    void aTargetCanCompareAnotherFigure() {
        area.target("Garbage", 1, 1, small).on(Figure.GARBAGE).beside(NETTY);
        times(small, 100, 100, 100);
        results.add(small, DEFAULT, OFFSLICE, Figure.GARBAGE, 2_048);
        results.add(small, DEFAULT, NETTY, Figure.GARBAGE, 512);
        assertLine("| Garbage | default | 0.25 | 1 | **missed** | test/small | Netty |", tables());
        assertLine("| test/small | offslice | default | 100 ns | 2.00 KiB | 1.00 of fastutil |", tables());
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
    void storingReplacesWholeRowsAndLeavesTheOthers(@TempDir Path root) throws IOException {
        Report report = report(root);
        times(small, 10, 20, 30);
        times(large, 7);
        report.store(25, results);
        results = new Results();
        times(small, 5);
        report.store(25, results);

        Results stored = Results.load(root.resolve("bench/data/jdk-25.tsv"));
        assertEquals(5, stored.median(small, DEFAULT, OFFSLICE, Figure.TIME));
        assertFalse(stored.has(small, DEFAULT, FASTUTIL));
        assertEquals(7, stored.median(large, DEFAULT, OFFSLICE, Figure.TIME));
    }

    @Test
    void thePagesShowLossesPutAnOlderJdkBesideAndKeepTheirProse(@TempDir Path root) throws IOException {
        area.target("Small", 0.9, 1.3, small).headline();
        area.target("Large", 2, 2, large);
        Report report = report(root);
        times(small, 100, 50, 60);
        time(small, NATIVE, OFFSLICE, 25);
        times(large, 100, 400, 300);
        results.setSetting(small, "Machine A.");
        results.setSetting(large, "Machine B.");
        report.store(25, results);
        results = new Results();
        times(small, 100, 40, 60);
        time(small, NATIVE, OFFSLICE, 50);
        report.store(22, results);

        report.publish();
        String page = Files.readString(root.resolve("docs/performance.md"));
        report.publish();

        assertEquals(page, Files.readString(root.resolve("docs/performance.md")));
        assertTrue(page.startsWith("Intro\n") && page.endsWith("-->\nMethod\n"), page);
        assertLine("| Small | fastutil | **0.50** | 2.00 | 0.9, 1.3 | 0.40, 0.80 |", page);
        assertLine("| Large | Netty | 3.00 | – | 2 | – |", page);
        assertLine("For test/large: Machine B.", page);
        String readme = Files.readString(root.resolve("README.md"));
        assertLine("| Small | fastutil | 0.50× | 2.00× |", readme);
        assertFalse(readme.contains("Large"), readme);
        assertTrue(Files.readString(root.resolve("docs/img/ratios.svg")).contains(">0.50×<"));
        assertLine("## JDK 22", Files.readString(root.resolve("bench/results.md")));
    }

    @Test
    void aPageWithoutMarkersIsRefusedAtOnce(@TempDir Path root) throws IOException {
        Files.writeString(root.resolve("README.md"), "# offslice\n");
        assertThrows(IllegalArgumentException.class, () -> new Report(List.of(area), root));
    }
}
