package io.offslice.bench;

import java.util.*;
import org.openjdk.jmh.util.ListStatistics;

/**
 * A mean, with its 95% confidence interval.
 *
 * @param error half the interval's width, or NaN if there are too few samples to tell
 * @param forks the fewest JVMs behind any measurement in it
 */
record Estimate(double mean, double error, int forks) {
    private static final double CONFIDENCE = 0.95;

    /**
     * Takes each fork's iterations. Iterations of one fork share its compiled code and are not independent, so from three
     * forks on, the interval is at least that of the forks' means.
     */
    static Estimate of(List<double[]> forks) {
        ListStatistics iterations = new ListStatistics(
                forks.stream().flatMapToDouble(Arrays::stream).toArray());
        ListStatistics means = new ListStatistics(forks.stream()
                .mapToDouble(fork -> new ListStatistics(fork).getMean())
                .toArray());
        double overIterations = iterations.getMeanErrorAt(CONFIDENCE);
        double overForks = means.getMeanErrorAt(CONFIDENCE);
        return new Estimate(
                means.getMean(),
                Double.isNaN(overForks) ? overIterations : Math.max(overIterations, overForks),
                forks.size());
    }

    /** Returns the geometric mean of independent estimates. */
    static Estimate geometricMean(List<Estimate> all) {
        double mean =
                Math.exp(all.stream().mapToDouble(each -> Math.log(each.mean)).sum() / all.size());
        double squares = all.stream()
                .mapToDouble(each -> Math.pow(each.error / each.mean, 2))
                .sum();
        return new Estimate(
                mean,
                mean * Math.sqrt(squares) / all.size(),
                all.stream().mapToInt(Estimate::forks).min().orElseThrow());
    }

    /** Divides by an independent estimate. The relative errors add in quadrature. */
    Estimate over(Estimate divisor) {
        double ratio = mean / divisor.mean;
        return new Estimate(
                ratio, ratio * Math.hypot(error / mean, divisor.error / divisor.mean), Math.min(forks, divisor.forks));
    }

    boolean hasInterval() {
        return !Double.isNaN(error);
    }

    /** Says whether this lies below an earlier estimate by more than the interval of their difference. */
    boolean hasFallenBelow(Estimate earlier) {
        return earlier.mean - mean > Math.hypot(earlier.error, hasInterval() ? error : 0);
    }
}
