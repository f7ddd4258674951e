package io.offslice.bench.report;

import io.offslice.bench.plan.Figure;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Row;
import io.offslice.bench.report.Plot.Series;
import io.offslice.bench.workload.Latency;
import java.util.List;

/** Latency by percentile, with both axes logarithmic. */
final class LatencyChart {
    /** The maximum has no place on the axis. */
    private static final List<String> PERCENTILES = Latency.PERCENTILES.subList(0, Latency.PERCENTILES.size() - 1);

    private LatencyChart() {}

    static String draw(Row row, Results results, int jdk) {
        List<Series> all = Series.of(row, results);
        List<double[]> curves = all.stream()
                .map(series -> PERCENTILES.stream()
                        .map(Latency::percentile)
                        .mapToDouble(figure -> results.median(row, series.mode(), series.entrant(), figure))
                        .toArray())
                .toList();
        Svg svg = new Svg(
                460,
                "Latency by percentile",
                "Lower is better. " + Text.whole(Latency.RATE) + " requests a second on 1 GiB of changing lists, JDK "
                        + jdk + ", logarithmic scales.");
        svg.legend(all.stream().map(Series::label).toList());
        Plot plot = new Plot(svg, 116, 420);
        LogAxis x = new LogAxis(tail(PERCENTILES.getFirst()), tail(PERCENTILES.getLast()), Plot.LEFT, Plot.RIGHT);
        for (String percentile : List.of("50", "90", "99", "99.9", "99.99", "99.999")) {
            plot.mark(x.at(tail(percentile)), percentile + "%");
        }
        plot.draw(curves, i -> x.at(tail(PERCENTILES.get(i))), Figure.Unit.NANOS);
        return svg.finish();
    }

    private static double tail(String percentile) {
        return 100 - Double.parseDouble(percentile);
    }
}
