package io.offslice.bench.plan;

import io.offslice.bench.workload.Contender;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One piece of work at one size.
 *
 * @param name with the size, it makes the {@link #id}
 * @param size the size as tables show it
 * @param benchmark the JMH method, as {@code Class.method}, or {@link #LATENCY}
 * @param parameters the benchmark's JMH parameters
 * @param slow whether it needs the longer warm-up and iterations
 */
public record Workload(
        String name,
        String size,
        String benchmark,
        Map<String, String> parameters,
        boolean slow,
        List<Contender> contenders) {
    public static final String LATENCY = "latency";

    /** Returns the name that a pattern on the command line is matched against, such as {@code grow-1000}. */
    public String id() {
        return name + "-" + size.replaceAll("[, ]", "").replace('×', 'x');
    }

    public boolean isLatency() {
        return benchmark.equals(LATENCY);
    }

    /** Returns the name of the figure that speeds are compared by. */
    public String figure() {
        return isLatency() ? "p99.99" : "ns";
    }

    /** Returns a numeric parameter, or 1 if the benchmark has no such. */
    public long parameter(String parameter) {
        return Long.parseLong(parameters.getOrDefault(parameter, "1"));
    }

    /** Returns ours in both modes, and each peer once. */
    public List<Entrant> entrants() {
        return contenders.stream()
                .flatMap(contender -> contender.isOurs()
                        ? Stream.of(new Entrant(contender, false), new Entrant(contender, true))
                        : Stream.of(new Entrant(contender, false)))
                .toList();
    }

    public List<Contender> peers() {
        return contenders.stream().filter(contender -> !contender.isOurs()).toList();
    }

    Workload keeping(Predicate<Contender> kept) {
        return new Workload(
                name,
                size,
                benchmark,
                parameters,
                slow,
                contenders.stream().filter(kept).toList());
    }
}
