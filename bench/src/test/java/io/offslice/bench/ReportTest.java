package io.offslice.bench;

import static io.offslice.bench.harness.Division.*;
import static org.junit.jupiter.api.Assertions.*;

import io.offslice.bench.Workload.Timed;
import io.offslice.bench.harness.*;
import io.offslice.bench.lists.Append;
import java.io.*;
import java.nio.file.*;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final String PAGE = "before\n<!-- results:begin -->\nold\n<!-- results:end -->\nafter\n";

    private final Row row = new Row("grow", "Grow").timed(Append.class, "run").headline();

    @TempDir
    Path root;

    /** Gives offslice a time, and the peers fixed ones. Each has an interval of about 2.5%. */
    private Results results(double ours, Implementation... missing) {
        Results results = new Results("A machine.");
        row.jobs()
                .filter(job -> !List.of(missing).contains(job.implementation()))
                .forEach(job -> {
                    double time = switch (job.implementation()) {
                        case PORTABLE, NATIVE -> ours;
                        case ARRAY_LIST -> 80;
                        case FASTUTIL -> 40;
                        case NETTY_POOLED_UNSAFE -> 20;
                        case AGRONA -> 10;
                        default -> 60;
                    };
                    results.add(job, Timed.TIME, 0.99 * time, time, 1.01 * time);
                });
        return results;
    }

    private boolean passes(Results stored, Results now) {
        return Check.passes(List.of(row), stored, now, new PrintStream(OutputStream.nullOutputStream()));
    }

    @Test
    void aRatioIsAgainstTheBestPeerOfItsDivision() {
        assertEquals(
                "fastutil",
                Comparison.withBestPeer(row, NO_FLAGS, results(16))
                        .orElseThrow()
                        .peer());
        Comparison best = Comparison.withBestPeer(row, WITH_FLAGS, results(16)).orElseThrow();
        assertEquals("Agrona", best.peer());
        assertEquals(0.625, best.ratio().mean(), 1e-9);
    }

    @Test
    void aTargetThatNamesAPeerWithFlagsShowsPortableModeBesideIt() {
        String table = new Tables(results(16)).full(List.of(row.target(0.8, 0.5, Library.AGRONA)));
        assertTrue(table.contains("| **0.8** of Agrona; is 0.62 ± 0.03 |"), table);
        assertTrue(table.contains("| 0.5  "), table);
    }

    @Test
    void thereIsNoRatioWhileAPeerOfTheDivisionIsMissing() {
        Results partial = results(16, Implementation.AGRONA);
        assertTrue(Comparison.withBestPeer(row, NO_FLAGS, partial).isPresent());
        assertFalse(Comparison.withBestPeer(row, WITH_FLAGS, partial).isPresent());
    }

    @Test
    void checkFailsOnlyWhenARatioFallsByMoreThanItsInterval() {
        assertTrue(passes(results(16), results(8)));
        assertTrue(passes(results(16), results(16.5)));
        assertFalse(passes(results(16), results(17.5)));
        assertFalse(passes(results(16), new Results("A machine.")));
        assertFalse(Check.canJudge(row, new Results("A machine.")));
    }

    @Test
    void savedResultsArePublishedBetweenTheMarkers() throws IOException {
        Path file = root.resolve("results.tsv");
        results(1).updatedBy(results(16)).save(file);
        String readme = publish(Results.load(file));
        assertTrue(
                readme.startsWith("before\n") && readme.endsWith("A machine.\n<!-- results:end -->\nafter\n"), readme);
        assertTrue(
                readme.replaceAll(" +", " ").contains("| Grow | 5.00× | 2.50× fastutil | 5.00× | 0.62× Agrona |"),
                readme);
        assertTrue(Files.readString(root.resolve("docs/performance.md")).contains("2.50 ± 0.09"));
    }

    @Test
    void withNoResultsThePagesSaySo() throws IOException {
        assertEquals(
                PAGE.replace("old", "Nothing has been measured yet."),
                publish(Results.load(root.resolve("absent.tsv"))));
    }

    private String publish(Results results) throws IOException {
        Files.writeString(root.resolve("README.md"), PAGE);
        Files.writeString(Files.createDirectory(root.resolve("docs")).resolve("performance.md"), PAGE);
        Pages.publish(root, List.of(row), results);
        return Files.readString(root.resolve("README.md"));
    }
}
