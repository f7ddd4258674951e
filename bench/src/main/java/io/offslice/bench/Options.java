package io.offslice.bench;

import io.offslice.bench.measure.Effort;
import io.offslice.bench.plan.Workload;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The arguments of {@code quick} and {@code full}. */
record Options(Optional<Pattern> pattern, boolean merge, boolean smoke, Effort effort) {
    static Options parse(boolean quick, List<String> arguments) {
        boolean smoke = arguments.contains("--smoke");
        boolean merge = arguments.contains("--merge");
        // Many short iterations of warm-up get JMH's own loop compiled, too.
        Map<String, Integer> numbers = new HashMap<>(Map.of(
                "--forks", 1,
                "--warmups", smoke ? 1 : 8,
                "--iterations", smoke ? 1 : 5,
                "--millis", smoke ? 10 : 100,
                "--latency-seconds", smoke ? 1 : quick ? 10 : 25,
                "--live-mib", smoke ? 8 : 1024));
        Optional<Pattern> pattern = Optional.empty();
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String argument = rest.next();
            if (numbers.containsKey(argument)) {
                String value = rest.hasNext() ? rest.next() : "";
                if (!value.matches("[1-9][0-9]{0,5}")) {
                    throw new IllegalArgumentException(
                            argument + " needs a number from 1 to 999999, not '" + value + "'");
                }
                numbers.put(argument, Integer.parseInt(value));
            } else if (!argument.startsWith("--") && pattern.isEmpty()) {
                pattern = Optional.of(Pattern.compile(argument));
            } else if (!argument.equals("--smoke") && !argument.equals("--merge")) {
                throw new IllegalArgumentException(
                        "unexpected argument '" + argument + "'; ./run bench lists the options");
            }
        }
        if (merge && (smoke || pattern.isEmpty())) {
            throw new IllegalArgumentException("--merge needs a REGEX, and does not go with --smoke");
        }
        Function<String, Integer> number = name -> Objects.requireNonNull(numbers.get(name));
        Effort effort = new Effort(
                number.apply("--forks"),
                number.apply("--warmups"),
                number.apply("--iterations"),
                number.apply("--millis"),
                number.apply("--latency-seconds"),
                (long) number.apply("--live-mib") << 20);
        return new Options(pattern, merge, smoke, effort);
    }

    List<Workload> select(List<Workload> workloads) {
        List<Workload> selected = workloads.stream()
                .filter(workload -> pattern.isEmpty()
                        || pattern.get().matcher(workload.id()).find())
                .toList();
        if (selected.isEmpty()) {
            throw new IllegalArgumentException(
                    "no workload of this setting matches '" + pattern.orElseThrow() + "'; ./run bench list shows them");
        }
        return selected;
    }
}
