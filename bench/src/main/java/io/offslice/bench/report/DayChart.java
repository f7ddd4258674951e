package io.offslice.bench.report;

import io.offslice.bench.day.Day;
import io.offslice.bench.day.Phase;
import io.offslice.bench.plan.Figure;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Row;
import io.offslice.bench.report.Plot.Series;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Resident memory over the live bytes, and the longest allocation, through the day. It shows the first fork. */
final class DayChart {
    private DayChart() {}

    static String draw(Row row, Results results, int jdk) {
        List<Series> all = Series.of(row, results);
        BiFunction<Series, Figure, double[]> curve = (series, figure) ->
                Arrays.copyOf(results.samples(row, series.mode(), series.entrant(), figure), Phase.steps());
        Svg svg = new Svg(
                620,
                "A day in a service's life",
                "Lower is better. Blocks of 16 bytes to 16 MiB, JDK " + jdk + ", logarithmic scales.");
        svg.legend(Stream.concat(all.stream().map(Series::label), Stream.of("live bytes"))
                .toList());

        Stream<double[]> resident = all.stream().map(series -> curve.apply(series, Day.RESIDENT));
        double[] live = curve.apply(all.getFirst(), Day.LIVE);
        panel(svg, "Resident memory", 126, 346)
                .draw(Stream.concat(resident, Stream.of(live)).toList(), DayChart::x, Figure.Unit.BYTES);
        panel(svg, "Longest allocation in each step", 404, 580)
                .draw(
                        all.stream()
                                .map(series -> curve.apply(series, Day.SLOWEST))
                                .toList(),
                        DayChart::x,
                        Figure.Unit.NANOS);
        return svg.finish();
    }

    private static Plot panel(Svg svg, String title, int top, int bottom) {
        svg.text(20, top - 14, "start", Svg.INK, title);
        Plot plot = new Plot(svg, top, bottom);
        int step = 0;
        for (Phase phase : Phase.values()) {
            plot.mark(x(step), phase.label());
            step += phase.length();
        }
        return plot;
    }

    private static double x(int step) {
        return Plot.LEFT + (Plot.RIGHT - Plot.LEFT) * step / (Phase.steps() - 1.0);
    }
}
