package io.offslice.bench;

import io.offslice.bench.harness.Division;
import java.io.PrintStream;
import java.util.*;

/** Finds the rows whose ratio to the best peer has fallen since the results were stored. */
final class Check {
    private Check() {}

    /**
     * Prints a verdict for each row and mode, and says whether none has fallen. A row that has no stored interval cannot
     * be judged, and is skipped.
     */
    static boolean passes(List<Row> rows, Results stored, Results now, PrintStream out) {
        boolean passes = true;
        for (Row row : rows) {
            for (Division division : Division.values()) {
                String name = row.id + ", " + division.mode();
                Optional<Estimate> before = storedRatio(row, division, stored);
                Optional<Estimate> after =
                        Comparison.withBestPeer(row, division, now).map(Comparison::ratio);
                if (before.isEmpty()) {
                    out.println("skipped " + name + ": no stored ratio with an interval");
                } else {
                    boolean holds = after.isPresent() && !after.get().hasFallenBelow(before.get());
                    out.println((holds ? "ok      " : "FALLEN  ") + name + ": "
                            + after.map(Format::ratio).orElse("not measured") + ", stored "
                            + Format.ratio(before.get()));
                    passes &= holds;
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
        return Comparison.withBestPeer(row, division, stored)
                .map(Comparison::ratio)
                .filter(Estimate::hasInterval);
    }
}
