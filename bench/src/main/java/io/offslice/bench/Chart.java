package io.offslice.bench;

import io.offslice.bench.harness.Division;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Job;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Draws the time to grow a list as bars, in SVG: offslice in both modes, its best peer, and {@code ArrayList}. */
final class Chart {
    // Pixels. The width is that of a README on a narrow screen.
    private static final int WIDTH = 720;
    private static final int MARGIN = 16;
    private static final int BARS_LEFT = 160;
    private static final int LONGEST_BAR = 480;
    private static final int LINE = 22;
    private static final int BAR_HEIGHT = 16;
    private static final int BASELINE = 13;

    /** The figure is the time of the whole list. */
    private record Bar(String label, String colour, double figure) {}

    private final StringBuilder body = new StringBuilder();
    private int top = MARGIN;

    private Chart() {}

    /** Returns the image, which is empty unless all contenders of these rows were measured. */
    static Optional<String> of(List<Row> rows, Results results) {
        Chart chart = new Chart();
        chart.text(MARGIN, "", "Time for each appended long. Shorter is better, and each size has its own scale.");
        chart.top += LINE;
        for (Row row : rows) {
            if (row.jobs()
                    .anyMatch(job -> results.estimate(job, Workload.Timed.TIME).isEmpty())) {
                return Optional.empty();
            }
            chart.panel(row, bars(row, results));
        }
        return Optional.of(chart.image());
    }

    private static List<Bar> bars(Row row, Results results) {
        Comparison portable = Comparison.of(row, Division.NO_FLAGS, results).orElseThrow();
        Comparison best = Comparison.of(row, Division.WITH_FLAGS, results).orElseThrow();
        List<Bar> bars = new ArrayList<>();
        bars.add(new Bar("offslice, native", "#0b5cad", best.ours().value()));
        bars.add(new Bar("offslice, portable", "#6aaee8", portable.ours().value()));
        Implementation peer = best.peer().implementation();
        if (peer != Implementation.ARRAY_LIST) {
            bars.add(new Bar(peer.label(), "#6e7781", best.theirs().value()));
        }
        Job boxed = new Job(best.part().ours(), Implementation.ARRAY_LIST);
        bars.add(new Bar(
                "ArrayList",
                "#bcc3ca",
                results.estimate(boxed, best.part().figure()).orElseThrow().value()));
        return bars;
    }

    private void panel(Row row, List<Bar> bars) {
        top += LINE / 2;
        text(MARGIN, " font-weight=\"bold\"", row.title());
        top += LINE;
        double longest = bars.stream().mapToDouble(Bar::figure).max().orElseThrow();
        for (Bar bar : bars) {
            int length = (int) Math.round(LONGEST_BAR * bar.figure / longest);
            text(MARGIN, "", bar.label);
            append(
                    "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>",
                    BARS_LEFT, top, length, BAR_HEIGHT, bar.colour);
            text(BARS_LEFT + length + MARGIN / 2, "", Format.amount(row, bar.figure));
            top += LINE;
        }
    }

    private void text(int left, String attributes, String text) {
        append("<text x=\"%d\" y=\"%d\"%s>%s</text>", left, top + BASELINE, attributes, text);
    }

    @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not on the class path.
    private void append(String format, Object... values) {
        body.append("  ").append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    /** The background is white, so that a dark page shows it as well. */
    private String image() {
        return String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d"
                     font-family="sans-serif" font-size="14" fill="#1f2328">
                  <rect width="%1$d" height="%2$d" fill="#ffffff"/>
                %3$s</svg>
                """, WIDTH, top + MARGIN, body);
    }
}
