package io.offslice.bench.report;

import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Plan;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Workload;
import io.offslice.bench.workload.Latency;
import java.util.Arrays;
import java.util.List;

/** Latency by percentile, with both axes logarithmic. */
final class LatencyChart {
    private static final int LEFT = 80;
    private static final int RIGHT = Svg.WIDTH - 44;
    private static final int TOP = 100;
    private static final int BOTTOM = 400;
    /** The maximum has no place on the axis. */
    private static final List<String> PERCENTILES = Latency.PERCENTILES.subList(0, Latency.PERCENTILES.size() - 1);

    private LatencyChart() {}

    static String draw(Plan plan, Results results) {
        Workload workload = plan.latency();
        List<Entrant> entrants = workload.entrants().stream()
                .filter(entrant -> results.has(workload, entrant))
                .toList();
        List<double[]> curves = entrants.stream()
                .map(entrant -> PERCENTILES.stream()
                        .mapToDouble(percentile -> results.median(workload, entrant, "p" + percentile))
                        .toArray())
                .toList();
        int lowest = (int) Math.floor(
                Math.log10(curves.stream().flatMapToDouble(Arrays::stream).min().orElse(1e3)));
        int highest = (int) Math.floor(Math.log10(
                        curves.stream().flatMapToDouble(Arrays::stream).max().orElse(1e3)))
                + 1;
        LogAxis y = new LogAxis(Math.pow(10, lowest), Math.pow(10, highest), BOTTOM, TOP);
        LogAxis x = new LogAxis(tail(PERCENTILES.getFirst()), tail(PERCENTILES.getLast()), LEFT, RIGHT);

        Svg svg = new Svg(
                BOTTOM + 40,
                "Latency by percentile",
                "Lower is better. " + Text.whole(Latency.RATE) + " requests a second on " + results.fact("live")
                        + " of changing lists, JDK " + results.fact("jdk") + ", logarithmic scales.");
        svg.legend(entrants.stream().map(Entrant::label).toList());
        for (int power = lowest; power <= highest; power++) {
            double nanos = Math.pow(10, power);
            svg.line(Svg.GRID, 1, LEFT, y.at(nanos), RIGHT, y.at(nanos));
            svg.text(
                    LEFT - 8,
                    y.at(nanos) + 4,
                    "end",
                    Svg.MUTED,
                    Text.duration(nanos).replaceFirst("\\.0+ ", " "));
        }
        for (String percentile : List.of("50", "90", "99", "99.9", "99.99", "99.999")) {
            double at = x.at(tail(percentile));
            svg.line(Svg.GRID, 1, at, TOP, at, BOTTOM);
            svg.text(at, BOTTOM + 20, "middle", Svg.MUTED, percentile + "%");
        }
        for (int series = 0; series < curves.size(); series++) {
            double[] curve = curves.get(series);
            double[] points = new double[2 * curve.length];
            Arrays.setAll(points, i -> i % 2 == 0 ? x.at(tail(PERCENTILES.get(i / 2))) : y.at(curve[i / 2]));
            svg.line(Svg.SERIES.get(series), 2.5, points);
        }
        return svg.finish();
    }

    private static double tail(String percentile) {
        return 100 - Double.parseDouble(percentile);
    }
}
