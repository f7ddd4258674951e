package io.offslice.bench.plan;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A row whose figures are no throughput, such as a longest pause or a peak of memory. Each entrant gets a JVM. */
public final class TrialRow extends Row {
    private final Map<Entrant, Trial> trials = new HashMap<>();
    private final Map<Entrant, List<String>> flags = new HashMap<>();

    TrialRow(String id, String title, List<Figure> figures) {
        super(id, title, figures);
    }

    /** Adds an entrant. Its JVM flags follow the suite's, and so override them. */
    public TrialRow with(Entrant entrant, Trial trial, String... jvmFlags) {
        enter(entrant);
        trials.put(entrant, trial);
        flags.put(entrant, List.of(jvmFlags));
        return this;
    }

    public Trial trial(Entrant entrant) {
        return Objects.requireNonNull(trials.get(entrant));
    }

    public List<String> flags(Entrant entrant) {
        return Objects.requireNonNull(flags.get(entrant));
    }
}
