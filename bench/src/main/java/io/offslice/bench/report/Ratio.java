package io.offslice.bench.report;

import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Plan;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Target;
import io.offslice.bench.plan.Workload;
import io.offslice.bench.workload.Contender;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Our speed over a peer's in one workload: the peer's time over ours. */
record Ratio(Workload workload, Contender peer, double value) {
    /** Compares one of ours with the fastest of those peers that were measured, if any was. */
    static Optional<Ratio> of(Results results, Workload workload, Entrant ours, List<Contender> peers) {
        double ourTime = results.median(workload, ours, workload.figure());
        return peers.stream()
                .map(peer -> new Ratio(
                        workload,
                        peer,
                        results.median(workload, new Entrant(peer, false), workload.figure()) / ourTime))
                .filter(ratio -> !Double.isNaN(ratio.value))
                .min(Comparator.comparingDouble(Ratio::value));
    }

    static Optional<Ratio> main(Results results, Target target, boolean nativeMode) {
        return of(results, target, target.main(), nativeMode);
    }

    static Optional<Ratio> worstNeighbour(Results results, Target target, boolean nativeMode) {
        return target.neighbours().stream()
                .flatMap(workload -> of(results, target, workload, nativeMode).stream())
                .min(Comparator.comparingDouble(Ratio::value));
    }

    private static Optional<Ratio> of(Results results, Target target, Workload workload, boolean nativeMode) {
        return of(results, workload, new Entrant(Plan.headline(workload), nativeMode), target.peers());
    }

    /** Rounds down, so that a miss never reads as its target. */
    String text() {
        return Text.number(value, RoundingMode.FLOOR, 2);
    }

    String verdict(double goal) {
        return value >= goal ? "met" : "**missed**";
    }
}
