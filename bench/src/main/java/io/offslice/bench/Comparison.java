package io.offslice.bench;

import io.offslice.bench.harness.Division;
import io.offslice.bench.harness.Job;
import io.offslice.bench.harness.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One figure of offslice beside that of the best peer in a division.
 *
 * @param ours the median fork of offslice
 * @param theirs the median fork of the peer
 */
record Comparison(Row.Part part, Job peer, Estimate ours, Estimate theirs) {
    private static final Comparator<Comparison> BY_RATIO =
            Comparator.comparingDouble(each -> each.ratio().value());

    /** Returns the comparison of a row, or of its worst part. It is empty unless all in the division were measured. */
    static Optional<Comparison> of(Row row, Division division, Results results) {
        return ofParts(row, division, results).stream().min(BY_RATIO);
    }

    /** Returns the ratio by which a row counts: that of its worst part, or the mean of its parts. */
    static Optional<Estimate> ratio(Row row, Division division, Results results) {
        List<Comparison> parts = ofParts(row, division, results);
        if (row.isMean() && !parts.isEmpty()) {
            return Optional.of(
                    Estimate.geometricMean(parts.stream().map(Comparison::ratio).toList()));
        }
        return parts.stream().min(BY_RATIO).map(Comparison::ratio);
    }

    /** Returns the peer's figure over that of offslice, so above 1 offslice is faster or smaller. */
    Estimate ratio() {
        return theirs.over(ours);
    }

    private static List<Comparison> ofParts(Row row, Division division, Results results) {
        List<Comparison> parts = row.parts().stream()
                .flatMap(part -> of(part, division, results).stream())
                .toList();
        return parts.size() == row.parts().size() ? parts : List.of();
    }

    static Optional<Comparison> of(Row.Part part, Division division, Results results) {
        Optional<Estimate> ours = results.estimate(new Job(part.ours(), division.offslice()), part.figure());
        List<Comparison> all = new ArrayList<>();
        for (Job peer : part.peers()) {
            if (peer.implementation().isIn(division)) {
                Optional<Estimate> theirs = results.estimate(peer, part.figure());
                if (ours.isEmpty() || theirs.isEmpty()) {
                    return Optional.empty();
                }
                all.add(new Comparison(part, peer, ours.get(), theirs.get()));
            }
        }
        return all.stream().min(BY_RATIO);
    }
}
