package io.offslice.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Job;
import io.offslice.bench.harness.Workload.Timed;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs JMH. One run of JMH gives all its forks the same flags, so each implementation needs a run of its own. */
final class Jmh {
    private static final String IMPL = "impl";

    private Jmh() {}

    /** Runs the jobs whose benchmarks JMH's own arguments select, and prints one table of them all. */
    static void commandLine(List<Job> jobs, String[] arguments)
            throws CommandLineOptionException, IOException, RunnerException {
        CommandLineOptions given = new CommandLineOptions(arguments);
        if (given.shouldHelp()
                || given.shouldList()
                || given.shouldListWithParams()
                || given.shouldListProfilers()
                || given.shouldListResultFormats()) {
            org.openjdk.jmh.Main.main(arguments);
            return;
        }
        Set<Job> selected = new LinkedHashSet<>();
        for (Job job : jobs) {
            if (job.workload() instanceof Timed timed && isSelected(given, timed, job.implementation())) {
                // A parameter on the command line replaces the catalogue's, which can make several jobs into one.
                Map<String, String> params = new HashMap<>(timed.params());
                params.keySet().removeIf(name -> given.getParameter(name).hasValue());
                selected.add(new Job(new Timed(timed.type(), timed.method(), params), job.implementation()));
            }
        }
        if (selected.isEmpty()) {
            throw new IllegalArgumentException("no benchmark matches; ./run bench jmh -l lists them");
        }
        List<RunResult> results = new ArrayList<>();
        for (Job job : selected) {
            results.addAll(new Runner(options((Timed) job.workload(), job.implementation())
                            .parent(given)
                            .build())
                    .run());
        }
        System.out.println("\nAll results:");
        ResultFormatFactory.getInstance(ResultFormatType.TEXT, System.out).writeOut(results);
        if (given.getResult().hasValue() || given.getResultFormat().hasValue()) {
            ResultFormatType format = given.getResultFormat().orElse(Defaults.RESULT_FORMAT);
            String file = given.getResult()
                    .orElse(Defaults.RESULT_FILE_PREFIX + "." + format.name().toLowerCase(Locale.ROOT));
            ResultFormatFactory.getInstance(format, file).writeOut(results);
        }
    }

    private static boolean isSelected(CommandLineOptions given, Timed timed, Implementation implementation) {
        Predicate<String> matches = regex ->
                Pattern.compile(regex).matcher(timed.benchmark(implementation)).find();
        return (given.getIncludes().isEmpty() || given.getIncludes().stream().anyMatch(matches))
                && given.getExcludes().stream().noneMatch(matches)
                && given.getParameter(IMPL)
                        .orElse(List.of(implementation.name()))
                        .contains(implementation.name());
    }

    /** Runs one fork, and returns each figure's value in each iteration. JMH's log is shown only if it fails. */
    static Map<String, double[]> fork(Timed timed, Implementation implementation, boolean smoke) throws IOException {
        ChainedOptionsBuilder options = options(timed, implementation)
                .forks(1)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true);
        if (smoke) {
            options.warmupIterations(0).measurementIterations(1).measurementTime(TimeValue.milliseconds(1));
        }
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        try {
            OutputFormat format =
                    OutputFormatFactory.createFormatInstance(new PrintStream(log, true, UTF_8), VerboseMode.NORMAL);
            Collection<IterationResult> iterations = new Runner(options.build(), format)
                    .runSingle()
                    .getAggregatedResult()
                    .getIterationResults();
            double[] times = iterations.stream()
                    .mapToDouble(each -> each.getPrimaryResult().getScore())
                    .toArray();
            double[] garbage = iterations.stream().mapToDouble(Jmh::garbage).toArray();
            return Map.of(Timed.TIME, times, Timed.GARBAGE, garbage);
        } catch (RunnerException e) {
            throw new IOException(e.getMessage() + "\n" + log.toString(UTF_8), e);
        }
    }

    /** JMH leaves the figure out of an iteration that allocated nothing. */
    private static double garbage(IterationResult iteration) {
        Result<?> bytes = iteration.getSecondaryResults().get("gc.alloc.rate.norm");
        return bytes == null ? 0 : bytes.getScore();
    }

    private static ChainedOptionsBuilder options(Timed timed, Implementation implementation) {
        String name = Pattern.quote(timed.benchmark(implementation)) + "$";
        // JMH adds the command line's patterns to these, so all other benchmarks have to be excluded.
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(name)
                .exclude("^(?!" + name + ")")
                .param(IMPL, implementation.name())
                .jvmArgs(Flags.of(implementation, List.of()).toArray(String[]::new));
        timed.params().forEach(options::param);
        return options;
    }
}
