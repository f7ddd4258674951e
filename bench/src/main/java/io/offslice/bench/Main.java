package io.offslice.bench;

import io.offslice.bench.measure.Flags;
import io.offslice.bench.measure.Suite;
import io.offslice.bench.plan.Plan;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Workload;
import io.offslice.bench.report.Report;
import io.offslice.bench.report.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code ./run bench}. */
public final class Main {
    private static final String USAGE = """
            Usage: ./run bench quick|full [REGEX] [OPTIONS]   measure; without a REGEX, also rewrite the docs' figures
                   ./run bench list                          the workloads that a REGEX chooses from
                   ./run bench report                        rewrite the docs' figures from the saved results
                   ./run bench jmh ARGS                      plain JMH, with the suite's JVM flags

              --forks N  --warmups N  --iterations N  --millis N    JMH's effort; by default 1, 8, 5 and 100
              --latency-seconds N  --live-mib N                     by default 25 (quick: 10) and 1024
              --merge    with a REGEX: put the results among the saved ones, for the next report
              --smoke    only check that everything runs; the report goes to bench/target/results/smoke
            """;

    private final Plan plan = new Plan();
    private final Path root;
    private final Path saved;

    private Main(Path root) {
        this.root = root;
        saved = root.resolve("bench/target/results");
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Main main = new Main(Path.of(System.getProperty("offslice.root", "")));
        List<String> rest = Stream.of(args).skip(1).toList();
        try {
            switch (args.length == 0 ? "help" : args[0]) {
                case "quick", "full" -> main.measure(args[0], rest);
                case "list" -> main.list();
                case "report" -> main.report();
                case "jmh" ->
                    org.openjdk.jmh.Main.main(Stream.concat(
                                    Stream.of("-jvmArgs", String.join(" ", Flags.jmh())), rest.stream())
                            .toArray(String[]::new));
                case "help", "--help", "-h" -> System.out.print(USAGE);
                default -> throw new IllegalArgumentException("no command '" + args[0] + "'; ./run bench lists them");
            }
        } catch (IllegalArgumentException | IllegalStateException e) {
            System.err.println("bench: " + e.getMessage());
            System.exit(1);
        }
    }

    private void measure(String setting, List<String> arguments) throws IOException, InterruptedException {
        boolean quick = setting.equals("quick");
        Options options = Options.parse(quick, arguments);
        List<Workload> workloads = options.select(quick ? plan.quick() : plan.full());
        Path file = saved.resolve("jdk-" + Runtime.version().feature() + ".properties");
        if (options.merge() && !Files.exists(file)) {
            throw new IllegalArgumentException("there is no " + file + " to merge into; run without a REGEX first");
        }
        Suite suite = new Suite(options.effort(), Files.createDirectories(saved));
        Results results = suite.run(workloads, root.resolve("bench/src/main/go/grow.go"));
        results.setFact("command", ("./run bench " + setting + " " + String.join(" ", arguments)).strip());
        System.out.print("\n" + new Tables(plan, results).summary());

        if (options.smoke()) {
            Path docs = Files.createDirectories(saved.resolve("smoke"));
            Files.copy(
                    root.resolve("docs").resolve(Report.PAGE),
                    docs.resolve(Report.PAGE),
                    StandardCopyOption.REPLACE_EXISTING);
            write(results, docs);
        } else if (options.pattern().isEmpty()) {
            results.save(file);
        } else if (options.merge()) {
            Results merged = Results.load(file);
            merged.merge(results);
            merged.save(file);
            System.out.println("Merged into " + file + "; ./run bench report redraws the docs.");
        }
        // A missing peer could flatter a ratio, so such a run is not published unasked.
        if (!suite.failures().isEmpty()) {
            throw new IllegalStateException(
                    "the docs are unchanged, because these failed:\n" + String.join("\n", suite.failures()));
        }
        if (options.pattern().isEmpty() && !options.smoke()) {
            write(results, root.resolve("docs"));
        }
    }

    private void list() {
        List<String> quick = plan.quick().stream().map(Workload::id).toList();
        for (Workload workload : plan.full()) {
            String parameters = new TreeMap<>(workload.parameters())
                    .entrySet().stream().map(parameter -> " -p " + parameter).collect(Collectors.joining());
            System.out.printf(
                    "%-22s %-6s %s%s  %s%n",
                    workload.id(),
                    quick.contains(workload.id()) ? "quick" : "",
                    workload.benchmark(),
                    parameters,
                    workload.contenders());
        }
    }

    private void report() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.list(Files.createDirectories(saved))) {
            files = all.filter(file -> file.getFileName().toString().matches("jdk-\\d+\\.properties"))
                    .sorted()
                    .toList();
        }
        if (files.isEmpty()) {
            throw new IllegalStateException(
                    "there are no results in " + saved + "; run ./run bench quick or full first");
        }
        for (Path file : files) {
            write(Results.load(file), root.resolve("docs"));
        }
    }

    private void write(Results results, Path docs) throws IOException {
        Report.write(plan, results, docs);
        System.out.println("Wrote the results on JDK " + results.fact("jdk") + " to " + docs.resolve(Report.PAGE));
    }
}
