package io.offslice.bench;

import io.offslice.bench.harness.Division;
import io.offslice.bench.harness.Row;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds the rows whose ratio to the best peer has fallen since the results were stored. */
final class Check {
    /** The fall that is let pass, as a natural logarithm. A ratio drifts by a tenth between runs on a shared machine. */
    static final double TOLERANCE = Math.log(1.15);

    /** What a new ratio says about a stored one. */
    enum Verdict {
        OK,
        /** The margin reaches to both sides of the tolerance. More forks narrow it. */
        INCONCLUSIVE,
        FALLEN;

        /** On a logarithmic scale no margin reaches a ratio of zero, so a large enough fall fails any row. */
        static Verdict of(Estimate stored, Estimate now) {
            Estimate change = now.over(stored);
            double beyondTolerance = Math.log(change.value()) + TOLERANCE;
            if (beyondTolerance >= change.error()) {
                return OK;
            }
            return beyondTolerance < -change.error() ? FALLEN : INCONCLUSIVE;
        }
    }

    private Check() {}

    /** Prints a verdict for each row and mode, and says whether none has fallen or failed to run. */
    static boolean passes(List<Row> rows, Results stored, Results now, PrintStream out) {
        boolean passes = true;
        for (Row row : rows) {
            for (Division division : Division.values()) {
                String name = row.id() + ", " + division.mode();
                Optional<Estimate> before = storedRatio(row, division, stored);
                Optional<Estimate> after = Comparison.ratio(row, division, now);
                if (before.isEmpty()) {
                    out.printf("%-12s %s: it has no stored ratio from two forks or more%n", "skipped", name);
                } else if (after.isEmpty()) {
                    out.printf("%-12s %s: it was not measured%n", "FAILED", name);
                    passes = false;
                } else {
                    Verdict verdict = Verdict.of(before.get(), after.get());
                    String word = verdict == Verdict.FALLEN
                            ? verdict.name()
                            : verdict.name().toLowerCase(Locale.ROOT);
                    out.printf(
                            "%-12s %s: %s, stored %s%n",
                            word, name, Format.ratio(after.get()), Format.ratio(before.get()));
                    passes &= verdict != Verdict.FALLEN;
                }
            }
        }
        return passes;
    }

    /** Says whether the stored results can judge this row in either mode. */
    static boolean canJudge(Row row, Results stored) {
        return Arrays.stream(Division.values())
                .anyMatch(division -> storedRatio(row, division, stored).isPresent());
    }

    private static Optional<Estimate> storedRatio(Row row, Division division, Results stored) {
        return Comparison.ratio(row, division, stored).filter(ratio -> Double.isFinite(ratio.error()));
    }
}
