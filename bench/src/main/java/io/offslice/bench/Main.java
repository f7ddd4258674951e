package io.offslice.bench;

import io.offslice.bench.harness.Job;
import io.offslice.bench.harness.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.options.CommandLineOptionException;

/** The command {@code ./run bench}. */
public final class Main {
    private static final String USAGE = """
            Usage: ./run bench                  offslice beside ArrayList and other peers, in a little over a minute
                   ./run bench list [REGEX] [--forks N]
                   ./run bench run [REGEX] [--forks N] [--save [--resume] | --smoke]
                   ./run bench check [REGEX] [--forks N]
                   ./run bench tune [REGEX] [--forks N] [--mode portable|native] [--jar FILE] [--smoke]
                   ./run bench report           rewrite the published tables and the chart from the stored results
                   ./run bench jmh [JMH ARGUMENTS]""";

    private final Path root = Path.of(System.getProperty("offslice.root", "."));
    private final Path file = root.resolve("bench/results.tsv");
    private final Catalogue catalogue = Catalogue.whole();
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
            case "", "--smoke" -> overview(Options.parse(arguments, "--smoke").withOneFork());
            case "list" -> list(Options.parse(rest, "--forks"));
            case "run" -> run(Options.parse(rest, "--forks", "--save", "--resume", "--smoke"));
            case "check" -> check(Options.parse(rest, "--forks"));
            case "tune" -> tune(Options.parse(rest, "--forks", "--mode", "--jar", "--smoke"));
            case "report" -> Pages.publish(root, catalogue, Results.load(file));
            case "jmh" -> Jmh.commandLine(catalogue.jobs(), rest.toArray(String[]::new));
            case "help", "--help", "-h" -> System.out.println(USAGE);
            default -> throw new IllegalArgumentException("no command '" + command + "'\n" + USAGE);
        }
    }

    private void overview(Options options) throws IOException, InterruptedException {
        List<Row> rows = catalogue.overview();
        System.out.print(Details.table(rows, measure(Suite.groups(rows), options)));
    }

    private void list(Options options) {
        List<Row> rows = select(options);
        for (Row row : rows) {
            double seconds = Suite.seconds(Suite.groups(List.of(row)), options.forks());
            String work = row.isMean()
                    ? "the mean of " + row.parts().size() + " rows"
                    : row.parts().getFirst().ours().id();
            System.out.printf("%-32s %10s  %s%n", row.id(), Format.duration(seconds), work);
        }
        String total = Format.duration(Suite.seconds(Suite.groups(rows), options.forks()));
        System.out.println(
                "With --forks " + options.forks() + ", these rows take about " + total + ". Some share their forks.");
    }

    private void run(Options options) throws IOException, InterruptedException {
        List<Row> rows = select(options);
        if (!options.save()) {
            System.out.print(Details.table(rows, measure(Suite.groups(rows), options)));
            return;
        }
        Results stored = Results.load(file);
        // Times from two machines make no ratio.
        if (!stored.machine().equals(Machine.describe())) {
            throw new IllegalArgumentException(file + " is from another machine or JDK; delete it to start anew");
        }
        List<List<Job>> groups = new ArrayList<>(Suite.groups(rows));
        if (options.resume()) {
            groups.removeIf(group -> group.stream().allMatch(job -> stored.forkCount(job) >= options.forks()));
        }
        Results all = stored.updatedBy(measure(groups, options));
        System.out.print(Details.table(rows, all));
        Pages.publish(root, catalogue, all);
    }

    private void check(Options options) throws IOException, InterruptedException {
        if (options.forks() < 2) {
            throw new IllegalArgumentException("check needs two forks or more, to know how much they differ");
        }
        Results stored = Results.load(file);
        List<Row> rows = select(options);
        List<Row> judged =
                rows.stream().filter(row -> Check.canJudge(row, stored)).toList();
        if (judged.isEmpty()) {
            throw new IllegalArgumentException(
                    "none of these rows has a stored ratio from two forks or more; store some with run --save");
        }
        Results measured = measure(Suite.groups(judged), options);
        failed |= !Check.passes(rows, stored, measured, System.out);
    }

    private void tune(Options options) throws IOException, InterruptedException {
        Results stored = Results.load(file);
        Tuning tuning = new Tuning(select(options), options);
        report(tuning.measure());
        String machine = Machine.describe();
        System.out.print(tuning.table(stored.machine().equals(machine) ? stored : new Results(machine)));
    }

    /** With {@code --save}, each group is stored as soon as it is measured, and work that no row has any more is dropped. */
    private Results measure(List<List<Job>> groups, Options options) throws IOException, InterruptedException {
        Suite suite = new Suite(options.smoke());
        for (int i = 0; i < groups.size(); i++) {
            double left = Suite.seconds(groups.subList(i, groups.size()), options.forks());
            System.err.printf("[%d/%d] about %s left%n", i + 1, groups.size(), Format.duration(left));
            suite.measure(groups.get(i), options.forks());
            if (options.save()) {
                Results.load(file)
                        .updatedBy(suite.results())
                        .of(catalogue.jobs())
                        .save(file);
            }
        }
        report(suite.failures());
        return suite.results();
    }

    private void report(Map<Job, String> failures) {
        failures.forEach((job, cause) -> System.err.println(job.id() + " failed: " + cause));
        failed |= !failures.isEmpty();
    }

    private List<Row> select(Options options) {
        List<Row> rows = catalogue.rows(options.rows());
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("no row matches '" + options.rows() + "'; ./run bench list shows them");
        }
        return rows;
    }
}
