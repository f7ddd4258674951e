package io.offslice.bench.report;

import io.offslice.bench.plan.Mode;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Target;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Bars of each target's ratio, in both modes. Losses point left. */
final class RatioChart {
    private static final int TOP = 96;
    private static final int ROW = 34;
    private static final int BAR = 13;
    private static final int MOST_LABELS = 8;

    private RatioChart() {}

    static String draw(List<Target> targets, Results results, int jdk) {
        DoubleSummaryStatistics range = targets.stream()
                .flatMap(target -> Overview.ratios(target, results))
                .mapToDouble(Ratio::value)
                .summaryStatistics();
        int lowest = (int) Math.floor(log2(Math.min(0.5, range.getMin())));
        int highest = (int) Math.ceil(log2(Math.max(2, range.getMax())));
        LogAxis axis = new LogAxis(Math.scalb(1.0, lowest), Math.scalb(1.0, highest), 370, Svg.WIDTH - 64);
        int bottom = TOP + ROW * targets.size();

        Svg svg = new Svg(
                bottom + 36,
                "offslice beside its peers",
                "Right of 1× is faster or smaller. A worn JVM, JDK " + jdk + ", logarithmic scale.");
        svg.legend(List.of("default mode", "native mode"));
        for (int power = lowest; power <= highest; power++) {
            double x = axis.at(Math.scalb(1.0, power));
            svg.line(power == 0 ? Svg.INK : Svg.GRID, 1, x, TOP - 4, x, bottom);
            if (power % Math.ceilDiv(highest - lowest, MOST_LABELS) == 0) {
                svg.text(x, bottom + 18, "middle", Svg.MUTED, (power < 0 ? "1/" : "") + (1L << Math.abs(power)) + "×");
            }
        }
        for (int row = 0; row < targets.size(); row++) {
            Target target = targets.get(row);
            int y = TOP + ROW * row;
            svg.text(20, y + 12, "start", Svg.INK, target.title());
            svg.text(20, y + 26, "start", Svg.MUTED, Overview.peers(target, results));
            for (Mode mode : Mode.values()) {
                int series = mode == Mode.NATIVE ? 1 : 0;
                Ratio.of(results, target, mode)
                        .ifPresent(ratio -> bar(svg, axis, y + 1 + series * (BAR + 1), Svg.SERIES.get(series), ratio));
            }
        }
        return svg.finish();
    }

    private static void bar(Svg svg, LogAxis axis, int y, String colour, Ratio ratio) {
        double one = axis.at(1);
        double end = axis.at(ratio.value());
        svg.box(Math.min(one, end), y, Math.max(1, Math.abs(end - one)), BAR, colour);
        svg.text(Math.max(one, end) + 5, y + BAR - 2, "start", Svg.INK, ratio.text() + "×");
    }

    private static double log2(double value) {
        return Math.log(value) / Math.log(2);
    }
}
