package io.offslice.bench;

import static io.offslice.bench.harness.Division.NO_FLAGS;
import static io.offslice.bench.harness.Division.WITH_FLAGS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Job;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Topic;
import io.offslice.bench.harness.Workload.Timed;
import io.offslice.bench.lists.Append;
import io.offslice.bench.lists.Copy;
import io.offslice.bench.service.Latency;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final String README = "before\n<!-- results:begin -->\nold\n<!-- results:end -->\nafter\n";
    private static final String PERFORMANCE = """
            <!-- results:machine -->
            <!-- results:end -->
            <!-- results:core -->
            old
            <!-- results:end -->
            A reason.
            """;

    private final Topic topic = new Topic("core");
    private final Row grow =
            topic.row("grow-1", "Grow").timed(Append.class, "run").headline();
    private final Row copy = topic.row("copy", "Copy").timed(Copy.class, "run");
    private final Row mean =
            topic.row("mean", "Mean").meanOf(List.of(grow, copy)).headline();
    private final Row tail = topic.row("tail", "Tail")
            .trial(new Latency(), Row.Unit.LATENCY, "p99")
            .headline();

    @TempDir
    Path root;

    @BeforeEach
    void writePages() throws IOException {
        Files.writeString(root.resolve("README.md"), README);
        Files.writeString(Files.createDirectory(root.resolve("docs")).resolve("performance.md"), PERFORMANCE);
    }

    /** Gives offslice a time, and the peers fixed ones. Each has three forks, whose best iterations differ by 1%. */
    private Results results(double ours, Implementation... missing) {
        Results results = new Results("A machine.");
        for (Job job : new Catalogue(List.of(topic)).jobs()) {
            double time = switch (job.implementation()) {
                case PORTABLE, NATIVE -> ours;
                case ARRAY_LIST -> 80;
                case FASTUTIL -> 40;
                case NETTY_POOLED_UNSAFE -> 20;
                case AGRONA -> 5;
                default -> 60;
            };
            for (double fork :
                    List.of(missing).contains(job.implementation()) ? new double[0] : new double[] {1.01, 1, 0.99}) {
                results.add(job, Timed.TIME, 3 * time, fork * time, 2 * time);
                results.add(job, "p99", 100_000 * fork * time);
            }
        }
        return results;
    }

    private boolean passes(Results stored, Results now) {
        return Check.passes(topic.rows(), stored, now, new PrintStream(OutputStream.nullOutputStream()));
    }

    private void publish(Results results) throws IOException {
        Pages.publish(root, new Catalogue(List.of(topic)), results);
    }

    private void assertHas(String page, String text) throws IOException {
        String all = Files.readString(root.resolve(page)).replaceAll(" +", " ");
        assertTrue(all.contains(text), all);
    }

    @Test
    void aRatioIsOfBestIterationsAndAgainstTheBestPeerOfItsDivision() {
        Comparison plain = Comparison.of(grow, NO_FLAGS, results(16)).orElseThrow();
        assertEquals(Implementation.FASTUTIL, plain.peer().implementation());
        Comparison best = Comparison.of(grow, WITH_FLAGS, results(16)).orElseThrow();
        assertEquals(Implementation.NETTY_POOLED_UNSAFE, best.peer().implementation());
        assertEquals(16, best.ours().value());
        assertEquals(1.25, best.ratio().value());
    }

    @Test
    void thereIsNoRatioWhileAPeerOfTheDivisionIsMissing() {
        Results partial = results(16, Implementation.AGRONA);
        assertTrue(Comparison.ratio(mean, NO_FLAGS, partial).isPresent());
        assertFalse(Comparison.ratio(mean, WITH_FLAGS, partial).isPresent());
    }

    @Test
    void checkFailsWhenARatioHasFallenOrWasNotMeasured() {
        assertTrue(passes(results(16), results(8)));
        assertTrue(passes(results(16), results(18.4)));
        assertFalse(passes(results(16), results(20)));
        assertFalse(passes(results(16), new Results("A machine.")));
        assertFalse(Check.canJudge(grow, new Results("A machine.")));
    }

    @Test
    void theContendersOfARowTakeTurnsAndNoJobRunsTwice() {
        Row again =
                topic.row("again", "Again").timed(Append.class, "run", "n=16").peersOf(grow);
        List<List<Job>> groups = Suite.groups(List.of(mean, grow, again));
        List<Job> oursAlone =
                again.jobs().filter(job -> !job.implementation().isPeer()).toList();
        assertEquals(List.of(grow.jobs().toList(), copy.jobs().toList(), oursAlone), groups);
    }

    @Test
    void savingKeepsOtherRowsAndDropsWorkThatNoRowHas() throws IOException {
        Path file = root.resolve("results.tsv");
        results(1)
                .updatedBy(results(16).of(grow.jobs().toList()))
                .of(mean.jobs().toList())
                .save(file);
        Results loaded = Results.load(file);
        assertEquals(
                16, Comparison.of(grow, NO_FLAGS, loaded).orElseThrow().ours().value());
        assertEquals(
                1, Comparison.of(copy, NO_FLAGS, loaded).orElseThrow().ours().value());
        assertEquals(3, loaded.forkCount(copy.jobs().findFirst().orElseThrow()));
        assertEquals(0, loaded.forkCount(tail.jobs().findFirst().orElseThrow()));
    }

    @Test
    void theReadmeGetsHeadlinesLossesAndLatenciesInMicroseconds() throws IOException {
        publish(results(16));
        assertHas("README.md", "| Grow | 2.50× fastutil | 1.25× Netty pooled |");
        assertHas("README.md", "| Mean | 2.50×, at worst 2.50× | 0.62×, at worst 0.31× |");
        assertHas("README.md", "| Tail | 1,600 µs; fastutil 4,000 µs | 1,600 µs; Netty pooled 2,000 µs |");
        assertHas("README.md", "| Copy | 2.50× fastutil | 0.31× Agrona |");
        assertHas("README.md", "(docs/growth.svg)\n\nA machine.\n<!-- results:end -->\nafter\n");
    }

    @Test
    void aTopicsTableLeavesTheTextAroundIt() throws IOException {
        publish(results(16));
        String page = "docs/performance.md";
        assertHas(page, "| Copy | 16.0 ns | fastutil 40.0 ns | 2.50× | 16.0 ns | Agrona 5.00 ns | 0.31× |");
        assertHas(page, "| Tail | 1,600 µs | fastutil 4,000 µs | – | 1,600 µs | Netty pooled 2,000 µs | – |");
        assertHas(page, "|\n<!-- results:end -->\nA reason.\n");
    }

    @Test
    void theChartsBarsAreInProportion() throws Exception {
        publish(results(16));
        var bars = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(root.resolve("docs/growth.svg").toFile())
                .getElementsByTagName("rect");
        List<String> widths = IntStream.range(1, bars.getLength())
                .mapToObj(
                        i -> bars.item(i).getAttributes().getNamedItem("width").getNodeValue())
                .toList();
        assertEquals(List.of("96", "96", "120", "480"), widths);
    }

    @Test
    void withNoResultsThePagesSaySoAndThereIsNoChart() throws IOException {
        publish(results(16));
        publish(Results.load(root.resolve("absent.tsv")));
        assertEquals(README.replace("old\n", Tables.NOTHING), Files.readString(root.resolve("README.md")));
        assertHas("docs/performance.md", "<!-- results:core -->\n" + Tables.NOTHING);
        assertFalse(Files.exists(root.resolve("docs/growth.svg")));
    }

    @Test
    void aMissingMarkerChangesNoPage() throws IOException {
        Files.writeString(root.resolve("docs/performance.md"), PERFORMANCE.replaceFirst("<!-- results:end -->", ""));
        assertThrows(IllegalArgumentException.class, () -> publish(results(16)));
        assertEquals(README, Files.readString(root.resolve("README.md")));
    }
}
