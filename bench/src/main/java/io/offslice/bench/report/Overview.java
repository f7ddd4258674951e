package io.offslice.bench.report;

import io.offslice.bench.plan.Mode;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The short tables of targets, a line for each. Whether one was met has no say in whether it is shown. */
final class Overview {
    private Overview() {}

    /** Returns the docs' table: the goals and ratios on the first JDK, with misses in bold, and the others beside. */
    static String table(List<Target> targets, SequencedMap<Integer, Results> byJdk) {
        List<Integer> jdks = List.copyOf(byJdk.keySet());
        List<Results> all = List.copyOf(byJdk.values());
        List<String> header = new ArrayList<>(List.of("Work", "Beside", "Default", "Native", "Target"));
        jdks.stream().skip(1).forEach(jdk -> header.add("JDK " + jdk));
        List<List<String>> lines = new ArrayList<>();
        for (Target target : measured(targets, all.getFirst())) {
            List<String> line = new ArrayList<>(List.of(target.title(), peers(target, all.getFirst())));
            for (Mode mode : Mode.values()) {
                line.add(Ratio.of(all.getFirst(), target, mode)
                        .map(ratio -> ratio.text(target.goal(mode)))
                        .orElse(Text.MISSING));
            }
            line.add(Stream.of(Mode.values())
                    .map(target::goal)
                    .map(Text::goal)
                    .distinct()
                    .collect(Collectors.joining(", ")));
            all.stream()
                    .skip(1)
                    .forEach(older -> line.add(ratios(target, older)
                            .map(Ratio::text)
                            .reduce((first, second) -> first + ", " + second)
                            .orElse(Text.MISSING)));
            lines.add(line);
        }
        return Text.table(
                "On JDK " + jdks.getFirst() + ". Above 1, offslice is faster or smaller; **bold** misses its target. "
                        + "A pair is default mode, then native.",
                header,
                lines);
    }

    /** Returns the README's table. */
    static String headline(List<Target> targets, Results results, int jdk) {
        List<List<String>> lines = new ArrayList<>();
        for (Target target :
                measured(targets.stream().filter(Target::isHeadline).toList(), results)) {
            List<String> line = new ArrayList<>(List.of(target.title(), peers(target, results)));
            for (Mode mode : Mode.values()) {
                Optional<Ratio> ratio = Ratio.of(results, target, mode);
                line.add(ratio.map(found -> found.text() + "×").orElse(Text.MISSING));
            }
            lines.add(line);
        }
        return Text.table(
                "In a worn JVM, on JDK " + jdk + ". Above 1×, offslice is faster or smaller.",
                List.of("Work", "Beside", "Default mode", "Native mode"),
                lines);
    }

    static List<Target> measured(List<Target> targets, Results results) {
        return targets.stream()
                .filter(target -> Ratio.of(results, target, Mode.DEFAULT).isPresent())
                .toList();
    }

    static String peers(Target target, Results results) {
        return ratios(target, results)
                .map(ratio -> ratio.peer().label())
                .distinct()
                .collect(Collectors.joining("; "));
    }

    static Stream<Ratio> ratios(Target target, Results results) {
        return Stream.of(Mode.values()).flatMap(mode -> Ratio.of(results, target, mode).stream());
    }
}
