package io.offslice.bench.report;

import io.offslice.bench.plan.Plan;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Target;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/** Bars of our speed over the peer's, for each target but latency, which has its own chart. Losses point left. */
final class RatioChart {
    private static final int TOP = 96;
    private static final int ROW = 38;
    private static final int BAR = 13;

    private RatioChart() {}

    static String draw(Plan plan, Results results) {
        List<Target> targets = plan.targets().stream()
                .filter(target -> !target.main().isLatency()
                        && Ratio.main(results, target, false).isPresent())
                .toList();
        DoubleSummaryStatistics range = targets.stream()
                .flatMap(target -> Stream.of(false, true).flatMap(mode -> Ratio.main(results, target, mode).stream()))
                .mapToDouble(Ratio::value)
                .summaryStatistics();
        int lowest = (int) Math.floor(log2(Math.min(0.5, range.getMin())));
        int highest = (int) Math.ceil(log2(Math.max(2, range.getMax())));
        LogAxis axis = new LogAxis(Math.scalb(1.0, lowest), Math.scalb(1.0, highest), 280, Svg.WIDTH - 64);
        int bottom = TOP + ROW * targets.size();

        Svg svg = new Svg(
                bottom + 36,
                "offslice's speed over its peer's",
                "Right of 1× is faster. Lists of longs, JDK " + results.fact("jdk") + ", logarithmic scale.");
        svg.legend(List.of("default mode", "native mode"));
        for (int power = lowest; power <= highest; power++) {
            double x = axis.at(Math.scalb(1.0, power));
            svg.line(power == 0 ? Svg.INK : Svg.GRID, 1, x, TOP - 4, x, bottom);
            svg.text(x, bottom + 18, "middle", Svg.MUTED, (power < 0 ? "1/" : "") + (1L << Math.abs(power)) + "×");
        }
        for (int row = 0; row < targets.size(); row++) {
            Target target = targets.get(row);
            int y = TOP + ROW * row;
            Ratio ratio = Ratio.main(results, target, false).orElseThrow();
            svg.text(20, y + 12, "start", Svg.INK, target.title());
            svg.text(
                    20,
                    y + 27,
                    "start",
                    Svg.MUTED,
                    (target.peers().size() > 1 ? "fastest peer: " : "peer: ")
                            + ratio.peer().label());
            bar(svg, axis, y + 1, Svg.SERIES.get(0), ratio);
            Ratio.main(results, target, true)
                    .ifPresent(inNative -> bar(svg, axis, y + BAR + 2, Svg.SERIES.get(1), inNative));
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
