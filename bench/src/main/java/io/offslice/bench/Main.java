package io.offslice.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.*;
import java.util.stream.Collectors;
import org.openjdk.jmh.runner.options.CommandLineOptionException;

/** The command {@code ./run bench}. */
public final class Main {
    private static final String USAGE = """
            Usage: ./run bench                  offslice beside ArrayList and the best peer, in two to three minutes
                   ./run bench list [REGEX]     the rows, and the benchmarks behind them
                   ./run bench run [REGEX] [--forks N] [--save | --smoke]
                   ./run bench check [REGEX] [--forks N]
                   ./run bench report           rewrite the published tables from the stored results
                   ./run bench jmh [JMH ARGUMENTS]""";

    private final Path root = Path.of(System.getProperty("offslice.root", "."));
    private final Path file = root.resolve("bench/results.tsv");
    private final Catalogue catalogue = new Catalogue();
    private boolean failed;

    private Main() {}

    public static void main(String[] arguments) throws Exception {
        Main main = new Main();
        try {
            main.dispatch(List.of(arguments));
        } catch (IllegalArgumentException | CommandLineOptionException e) {
            System.err.println("bench: " + e.getMessage());
            System.exit(2);
        }
        System.exit(main.failed ? 1 : 0);
    }

    private void dispatch(List<String> arguments) throws Exception {
        String command = arguments.isEmpty() ? "" : arguments.getFirst();
        List<String> rest = arguments.stream().skip(1).toList();
        switch (command) {
            case "", "--smoke" -> overview(Options.parse(arguments));
            case "list" -> list(Options.parse(rest));
            case "run" -> run(Options.parse(rest));
            case "check" -> check(Options.parse(rest));
            case "report" -> Pages.publish(root, catalogue.rows(), Results.load(file));
            case "jmh" -> Jmh.commandLine(jobs(catalogue.rows()), rest.toArray(String[]::new));
            case "help", "--help", "-h" -> System.out.println(USAGE);
            default -> throw new IllegalArgumentException("no command '" + command + "'\n" + USAGE);
        }
    }

    private void overview(Options options) throws IOException, InterruptedException {
        List<Row> rows = new ArrayList<>(catalogue.overview());
        rows.addAll(catalogue.bytesHeld().values());
        System.out.print(new Tables(measure(rows, options)).perElement(catalogue.overview(), catalogue.bytesHeld()));
    }

    private void list(Options options) {
        for (Row row : select(options)) {
            System.out.printf(
                    "%-28s %s%n",
                    row.id(),
                    row.jobs().map(job -> job.workload().id()).distinct().collect(Collectors.joining(" ")));
        }
    }

    private void run(Options options) throws IOException, InterruptedException {
        List<Row> rows = select(options);
        Results stored = Results.load(file);
        // Times from two machines make no ratio.
        if (options.save() && !stored.machine().equals(Machine.describe())) {
            throw new IllegalArgumentException(file + " is from another machine or JDK; delete it to start anew");
        }
        Results measured = measure(rows, options);
        System.out.print(new Tables(measured).full(rows));
        if (options.save()) {
            Results all = stored.updatedBy(measured);
            all.save(file);
            Pages.publish(root, catalogue.rows(), all);
        }
    }

    private void check(Options options) throws IOException, InterruptedException {
        if (options.save() || options.smoke()) {
            throw new IllegalArgumentException("check takes neither --save nor --smoke");
        }
        Results stored = Results.load(file);
        List<Row> rows = select(options);
        List<Row> judged =
                rows.stream().filter(row -> Check.canJudge(row, stored)).toList();
        if (judged.isEmpty()) {
            throw new IllegalArgumentException(
                    "none of these rows has a stored ratio with an interval; store some with run --save");
        }
        Results measured = measure(judged, options);
        failed |= !Check.passes(rows, stored, measured, System.out);
    }

    private Results measure(List<Row> rows, Options options) throws IOException, InterruptedException {
        Results measured = new Results(Machine.describe());
        for (Job job : new Suite(measured, options.smoke()).measure(jobs(rows), options.forks())) {
            System.err.println("Failed: " + job.id());
            failed = true;
        }
        return measured;
    }

    private List<Row> select(Options options) {
        List<Row> rows = catalogue.rows().stream()
                .filter(row -> options.rows().matcher(row.id()).find())
                .toList();
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("no row matches '" + options.rows() + "'; ./run bench list shows them");
        }
        return rows;
    }

    private static List<Job> jobs(List<Row> rows) {
        return rows.stream().flatMap(Row::jobs).distinct().toList();
    }
}
