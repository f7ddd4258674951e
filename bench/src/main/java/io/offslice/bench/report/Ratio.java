package io.offslice.bench.report;

import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Figure;
import io.offslice.bench.plan.Mode;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Row;
import io.offslice.bench.plan.Target;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A peer's figure over ours: above 1, ours is better. */
record Ratio(Row row, Entrant peer, double value) {
    private static final Comparator<Ratio> BY_VALUE = Comparator.comparingDouble(Ratio::value);

    /** Compares one of ours with the best of the peers, if all were measured. */
    static Optional<Ratio> of(Results results, Row row, Figure figure, Mode mode, Entrant ours, List<Entrant> peers) {
        double ourFigure = results.median(row, mode, ours, figure);
        List<Ratio> ratios = peers.stream()
                .map(peer -> {
                    // A peer that ran in a JVM of its own ran once, for both modes.
                    Mode its = results.has(row, mode, peer) ? mode : Mode.DEFAULT;
                    return new Ratio(row, peer, results.median(row, its, peer, figure) / ourFigure);
                })
                .toList();
        return ratios.stream().allMatch(ratio -> Double.isFinite(ratio.value))
                ? ratios.stream().min(BY_VALUE)
                : Optional.empty();
    }

    /** Returns a target's ratio, if all of its rows were measured. The row and the peer are those of its worst. */
    static Optional<Ratio> of(Results results, Target target, Mode mode) {
        List<Ratio> ratios = target.rows().stream()
                .flatMap(row -> of(
                        results,
                        row,
                        target.figure(),
                        mode,
                        row.entrants(Entrant.Role.OURS).getFirst(),
                        target.peers(row))
                        .stream())
                .toList();
        if (ratios.size() < target.rows().size()) {
            return Optional.empty();
        }
        double mean = Math.exp(ratios.stream()
                .mapToDouble(ratio -> Math.log(ratio.value))
                .average()
                .orElseThrow());
        return ratios.stream()
                .min(BY_VALUE)
                .map(worst -> target.isMean() ? new Ratio(worst.row, worst.peer, mean) : worst);
    }

    /** Rounds down, so that a miss never reads as its target. */
    String text() {
        return Text.number(value, RoundingMode.FLOOR, 2);
    }

    /** Writes a miss in bold. */
    String text(double goal) {
        return value >= goal ? text() : "**" + text() + "**";
    }
}
