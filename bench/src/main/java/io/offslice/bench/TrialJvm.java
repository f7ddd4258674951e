package io.offslice.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.offslice.bench.harness.*;
import java.io.IOException;
import java.nio.file.Path;
import java.util.*;
import java.util.stream.Collectors;

/** Starts a JVM for a {@link Trial}, and is that JVM's main class. */
public final class TrialJvm {
    /** It starts the lines of output that hold a figure, among whatever else the JVM prints. */
    private static final String FIGURE = "figure\t";

    private static final String DIGEST = "digest\t";

    record Outcome(Map<String, double[]> figures, String digest) {}

    private TrialJvm() {}

    /** Takes the trial's class, the implementation, and whether it is a smoke run. */
    public static void main(String[] arguments) throws Exception {
        Trial trial = Class.forName(arguments[0])
                .asSubclass(Trial.class)
                .getConstructor()
                .newInstance();
        Map<String, Double> figures = new LinkedHashMap<>();
        try (NettyThreads thread = new NettyThreads(1, "trial")) {
            long digest = thread.submit(() -> trial.run(
                            Implementation.valueOf(arguments[1]), Boolean.parseBoolean(arguments[2]), figures::put))
                    .get();
            System.out.println(DIGEST + digest);
        }
        figures.forEach((name, value) -> System.out.println(FIGURE + name + "\t" + value));
    }

    static Outcome fork(Trial trial, Implementation implementation, boolean smoke)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(Flags.of(implementation, trial.flags()));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), TrialJvm.class.getName()));
        command.addAll(List.of(trial.getClass().getName(), implementation.name(), Boolean.toString(smoke)));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException("its JVM exited with " + process.exitValue() + "\n" + output);
        }
        Map<String, double[]> figures = output.lines()
                .filter(line -> line.startsWith(FIGURE))
                .map(line -> line.split("\t", -1))
                .collect(Collectors.toMap(fields -> fields[1], fields -> new double[] {Double.parseDouble(fields[2])}));
        return new Outcome(
                figures,
                output.lines()
                        .filter(line -> line.startsWith(DIGEST))
                        .findFirst()
                        .orElseThrow());
    }
}
