package io.offslice.bench.plan;

import com.google.errorprone.annotations.Immutable;

/**
 * One side of a row.
 *
 * @param label its name in tables, as Markdown, and in the stored results
 */
@Immutable
public record Entrant(String label, Role role) {
    public static final Entrant OFFSLICE = ours("offslice");

    /** What an entrant's figures are for. */
    public enum Role {
        /** A way of using the library, measured in both modes. */
        OURS,
        /** What a user would otherwise choose. */
        PEER,
        /** Shown for scale, and compared only by a target that names it. */
        LIMIT
    }

    public static Entrant ours(String label) {
        return new Entrant(label, Role.OURS);
    }

    public static Entrant peer(String label) {
        return new Entrant(label, Role.PEER);
    }

    public static Entrant limit(String label) {
        return new Entrant(label, Role.LIMIT);
    }

    public boolean isOurs() {
        return role == Role.OURS;
    }
}
