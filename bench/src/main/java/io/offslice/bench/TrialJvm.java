package io.offslice.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Jvm;
import io.offslice.bench.harness.NettyThreads;
import io.offslice.bench.harness.Trial;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Starts a JVM for a {@link Trial}, and is that JVM's main class. */
public final class TrialJvm {
    // These find the trial's lines among whatever else its JVM prints.
    private static final Pattern FIGURE = Pattern.compile("(?m)^figure\t(.*)\t(.*)$");
    private static final Pattern DIGEST = Pattern.compile("(?m)^digest\t.*$");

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
            System.out.println("digest\t" + digest);
        }
        figures.forEach((name, value) -> System.out.println("figure\t" + name + "\t" + value));
    }

    static Outcome fork(Trial trial, Implementation implementation, boolean smoke)
            throws IOException, InterruptedException {
        List<String> flags = Flags.of(implementation, trial.flags());
        Process process = Jvm.of(flags, TrialJvm.class, trial.getClass().getName(), implementation, smoke)
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException("its JVM exited with " + process.exitValue() + "\n" + output);
        }
        Map<String, double[]> figures = new HashMap<>();
        FIGURE.matcher(output)
                .results()
                .forEach(line -> figures.put(line.group(1), new double[] {Double.parseDouble(line.group(2))}));
        return new Outcome(
                figures,
                DIGEST.matcher(output).results().findFirst().orElseThrow().group());
    }
}
