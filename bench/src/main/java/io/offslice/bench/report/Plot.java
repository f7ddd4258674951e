package io.offslice.bench.report;

import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Figure;
import io.offslice.bench.plan.Mode;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Row;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/** A panel of curves, whose vertical axis is logarithmic. */
record Plot(Svg svg, int top, int bottom) {
    static final int LEFT = 80;
    static final int RIGHT = Svg.WIDTH - 44;

    /** Whose figures a curve shows. */
    record Series(Entrant entrant, Mode mode) {
        /** Returns those that were measured, ours first if the row has it so. */
        static List<Series> of(Row row, Results results) {
            return row.entrants().stream()
                    .flatMap(entrant -> Stream.of(Mode.values()).map(mode -> new Series(entrant, mode)))
                    .filter(series -> results.has(row, series.mode, series.entrant))
                    .toList();
        }

        String label() {
            return entrant.label() + (mode == Mode.NATIVE ? ", native" : "");
        }
    }

    /** Draws a vertical line of the grid, and its label under the panel. */
    void mark(double x, String label) {
        svg.line(Svg.GRID, 1, x, top, x, bottom);
        svg.text(x, bottom + 18, "middle", Svg.MUTED, label);
    }

    /** Draws the curves, in the legend's colours, over a grid that holds them all. Takes the place of each point's index. */
    void draw(List<double[]> curves, IntToDoubleFunction x, Figure.Unit unit) {
        double base = unit == Figure.Unit.BYTES ? 2 : 10;
        DoubleSummaryStatistics powers = curves.stream()
                .flatMapToDouble(Arrays::stream)
                .filter(value -> value > 0)
                .map(value -> Math.floor(Math.log(value) / Math.log(base)))
                .summaryStatistics();
        LogAxis y = new LogAxis(Math.pow(base, powers.getMin()), Math.pow(base, powers.getMax() + 1), bottom, top);
        for (int power = (int) powers.getMin(); power <= (int) powers.getMax() + 1; power++) {
            double value = Math.pow(base, power);
            svg.line(Svg.GRID, 1, LEFT, y.at(value), RIGHT, y.at(value));
            svg.text(
                    LEFT - 8,
                    y.at(value) + 4,
                    "end",
                    Svg.MUTED,
                    Text.quantity(value, unit).replaceFirst("\\.0+ ", " "));
        }
        for (int series = 0; series < curves.size(); series++) {
            double[] curve = curves.get(series);
            double[] points = new double[2 * curve.length];
            Arrays.setAll(points, i -> i % 2 == 0 ? x.applyAsDouble(i / 2) : y.at(Math.max(y.low(), curve[i / 2])));
            svg.line(Svg.SERIES.get(series), 2, points);
        }
    }
}
