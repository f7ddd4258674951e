package io.offslice.bench.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One piece of work at one size, and those who do it. The subclasses are the three ways of measuring. */
public abstract sealed class Row permits JmhRow, TimedRow, TrialRow {
    private final String id;
    private final String title;
    private final List<Figure> figures;
    private final List<Entrant> entrants = new ArrayList<>();

    Row(String id, String title, List<Figure> figures) {
        this.id = id;
        this.title = title;
        this.figures = figures;
    }

    /** Returns the name that a pattern on the command line is matched against, such as {@code lists/grow-16}. */
    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    /** Returns what is reported. Entrants are compared by the first. */
    public List<Figure> figures() {
        return figures;
    }

    public List<Entrant> entrants() {
        return Collections.unmodifiableList(entrants);
    }

    public List<Entrant> entrants(Entrant.Role role) {
        return entrants.stream().filter(entrant -> entrant.role() == role).toList();
    }

    void enter(Entrant entrant) {
        if (entrants.stream().anyMatch(other -> other.label().equals(entrant.label()))) {
            throw new IllegalArgumentException(id + " has two entrants called " + entrant.label());
        }
        entrants.add(entrant);
    }
}
