package io.offslice.bench.plan;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A row that JMH measures, in a fork for each entrant. */
public final class JmhRow extends Row {
    private final String benchmark;
    private final Map<Entrant, Map<String, String>> parameters = new HashMap<>();

    JmhRow(String id, String title, String benchmark) {
        super(id, title, List.of(Figure.TIME, Figure.GARBAGE));
        this.benchmark = benchmark;
    }

    public JmhRow with(Entrant entrant, Map<String, String> jmhParameters) {
        enter(entrant);
        parameters.put(entrant, jmhParameters);
        return this;
    }

    /** Returns the JMH method, as {@code Class.method}. */
    public String benchmark() {
        return benchmark;
    }

    public Map<String, String> parameters(Entrant entrant) {
        return Objects.requireNonNull(parameters.get(entrant));
    }
}
