package io.offslice.bench;

import io.offslice.bench.harness.*;
import java.util.*;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A row's result in one division.
 *
 * @param ratio the peer's figure over that of offslice, so above 1 offslice is faster or smaller
 * @param peer the name of the best peer, or of several if a mean's parts have different ones
 * @param ours the job of offslice. In a row of several parts, this and the next two are those of the worst part
 */
record Comparison(Estimate ratio, String peer, Job ours, Job theirs, String figure) {
    /** Compares with the best peer of the division. It is empty unless all of them were measured. */
    static Optional<Comparison> withBestPeer(Row row, Division division, Results results) {
        return of(row, division, results, each -> each.isPeer() && each.isIn(division));
    }

    /** Compares with the best of these libraries. One that exists only with flags is taken for portable mode too. */
    static Optional<Comparison> with(List<Library> libraries, Row row, Division division, Results results) {
        Predicate<Implementation> stands = each -> each.isIn(division)
                || Implementation.of(each.library()).stream().noneMatch(other -> other.isIn(division));
        return of(row, division, results, stands.and(each -> libraries.contains(each.library())));
    }

    private static Optional<Comparison> of(
            Row row, Division division, Results results, Predicate<Implementation> counts) {
        Comparator<Comparison> byRatio = Comparator.comparingDouble(each -> each.ratio.mean());
        List<Comparison> parts = new ArrayList<>();
        for (Row.Part part : row.parts) {
            Job ours = new Job(part.ours(), division.offslice());
            List<Implementation> peers =
                    part.peers().implementations().stream().filter(counts).toList();
            List<Comparison> measured = new ArrayList<>();
            for (Implementation peer : peers) {
                Job theirs = new Job(part.peers(), peer);
                results.estimate(ours, part.figure())
                        .flatMap(our -> results.estimate(theirs, part.figure()).map(their -> their.over(our)))
                        .ifPresent(ratio ->
                                measured.add(new Comparison(ratio, row.nameOf(peer), ours, theirs, part.figure())));
            }
            if (measured.isEmpty() || measured.size() < peers.size()) {
                return Optional.empty();
            }
            parts.add(Collections.min(measured, byRatio));
        }
        Comparison worst = Collections.min(parts, byRatio);
        if (!row.isMean) {
            return Optional.of(worst);
        }
        return Optional.of(new Comparison(
                Estimate.geometricMean(parts.stream().map(Comparison::ratio).toList()),
                parts.stream().map(Comparison::peer).distinct().sorted().collect(Collectors.joining(" or ")),
                worst.ours,
                worst.theirs,
                worst.figure));
    }
}
