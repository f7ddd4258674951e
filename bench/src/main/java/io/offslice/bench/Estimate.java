package io.offslice.bench;

import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.util.ListStatistics;

/**
 * A figure or a ratio, and how well it is known.
 *
 * @param error the margin of the value's natural logarithm, so 0.1 is about 10% either way. One fork leaves it infinite
 */
record Estimate(double value, double error) {
    /** Two standard errors, of which a median's is √(π/2) times a mean's. */
    private static final double MARGIN = 2 * Math.sqrt(Math.PI / 2);

    /** Takes the median of some forks' figures. */
    static Estimate of(double... forks) {
        double[] sorted = Arrays.stream(forks).sorted().toArray();
        double median = (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
        if (forks.length == 1) {
            return new Estimate(median, Double.POSITIVE_INFINITY);
        }
        ListStatistics logarithms =
                new ListStatistics(Arrays.stream(forks).map(Math::log).toArray());
        return new Estimate(median, MARGIN * logarithms.getStandardDeviation() / Math.sqrt(forks.length));
    }

    /** Returns the geometric mean of independent estimates. */
    static Estimate geometricMean(List<Estimate> all) {
        double logarithms =
                all.stream().mapToDouble(each -> Math.log(each.value)).sum();
        double error = all.stream().mapToDouble(Estimate::error).reduce(0, Math::hypot);
        return new Estimate(Math.exp(logarithms / all.size()), error / all.size());
    }

    /** Divides by an independent estimate. */
    Estimate over(Estimate divisor) {
        return new Estimate(value / divisor.value, Math.hypot(error, divisor.error));
    }
}
