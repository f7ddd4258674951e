package io.offslice.bench;

import io.offslice.bench.measure.Flags;
import io.offslice.bench.measure.Suite;
import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Mode;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Row;
import io.offslice.bench.report.Report;
import io.offslice.bench.report.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** {@code ./run bench}. */
public final class Main {
    private static final String USAGE = """
            Usage: ./run bench run [REGEX] [OPTIONS]   measure the rows that match, or all, and print their ratios
                   ./run bench list [REGEX]            the rows and their entrants
                   ./run bench report                  rewrite the published figures from the stored results
                   ./run bench jmh ARGS                plain JMH, with the suite's JVM flags

              --save      replace those rows in the stored results, and rewrite the published figures
              --forks N   measure each entrant in N JVMs, not 1
              --smoke     only check that everything runs
            """;

    /** Enough for every JMH benchmark. */
    private static final int JMH_HEAP_MEBIBYTES = 1024;

    private final List<Area> areas = Areas.all();
    private final Path root = Path.of(System.getProperty("offslice.root", ""));

    private Main() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> rest = Stream.of(args).skip(1).toList();
        try {
            switch (args.length == 0 ? "help" : args[0]) {
                case "run" -> new Main().measure(Options.parse(rest));
                case "list" -> new Main().list(Options.parse(rest));
                case "report" -> new Main().report().publish();
                case "jmh" -> jmh(rest);
                case "help", "--help", "-h" -> System.out.print(USAGE);
                default -> throw new IllegalArgumentException("no command '" + args[0] + "'; ./run bench lists them");
            }
        } catch (IllegalArgumentException | IllegalStateException e) {
            System.err.println("bench: " + e.getMessage());
            System.exit(1);
        }
    }

    private void measure(Options options) throws IOException, InterruptedException {
        List<Row> rows = options.select(areas);
        Report report = report();
        Path scratch = Files.createDirectories(root.resolve("bench/target/results"));
        Suite suite = new Suite(options.effort(), scratch, ChildMain.class);
        Results results = suite.run(areas, rows);
        Tables tables = new Tables(areas, results);
        System.out.print("\n" + tables.figures() + tables.targets());
        if (options.save()) {
            report.store(Runtime.version().feature(), results);
            report.publish();
            System.out.println("Stored in bench/data, and published.");
        }
        if (!suite.failures().isEmpty()) {
            throw new IllegalStateException(
                    "these failed, and their rows were left out:\n" + String.join("\n", suite.failures()));
        }
    }

    private Report report() throws IOException {
        return new Report(areas, root);
    }

    private void list(Options options) {
        for (Row row : options.select(areas)) {
            System.out.printf(
                    "%-32s %s %s%n",
                    row.id(),
                    row.title(),
                    row.entrants().stream().map(Entrant::label).toList());
        }
    }

    private static void jmh(List<String> arguments) throws IOException {
        String flags = String.join(" ", Flags.of(JMH_HEAP_MEBIBYTES, Mode.DEFAULT));
        org.openjdk.jmh.Main.main(
                Stream.concat(Stream.of("-jvmArgs", flags), arguments.stream()).toArray(String[]::new));
    }
}
