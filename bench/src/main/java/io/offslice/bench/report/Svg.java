package io.offslice.bench.report;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A drawing on a white card of its own, which reads alike on light and dark pages. */
final class Svg {
    static final int WIDTH = 820;
    static final String INK = "#1f2328";
    static final String MUTED = "#59636e";
    static final String GRID = "#d8dee4";
    /** Default mode, native mode, then peers: colours that stay apart under colour blindness. */
    static final List<String> SERIES =
            List.of("#56a8e0", "#0b4f9c", "#d55e00", "#e69f00", "#009e73", "#cc79a7", "#59636e");

    private final StringBuilder xml = new StringBuilder();

    Svg(int height, String title, String subtitle) {
        add(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %1$d %2$d\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" font-size=\"13\">",
                WIDTH, height);
        add("<title>%s</title>", escape(title));
        add(
                "<rect x=\"0.5\" y=\"0.5\" width=\"%d\" height=\"%d\" rx=\"8\" fill=\"#ffffff\" stroke=\"%s\"/>",
                WIDTH - 1, height - 1, GRID);
        add("<text x=\"20\" y=\"30\" font-size=\"17\" font-weight=\"bold\" fill=\"%s\">%s</text>", INK, escape(title));
        text(20, 50, "start", MUTED, subtitle);
    }

    /** Names the colours, four to a line. */
    void legend(List<String> labels) {
        for (int i = 0; i < labels.size(); i++) {
            int x = 20 + i % 4 * 180;
            int y = 64 + i / 4 * 18;
            box(x, y, 12, 12, SERIES.get(i));
            text(x + 18, y + 11, "start", INK, labels.get(i));
        }
    }

    /** Writes a label, less the backticks of its Markdown. */
    void text(double x, double y, String anchor, String colour, String label) {
        add(
                "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\" fill=\"%s\">%s</text>",
                x, y, anchor, colour, escape(label.replace("`", "")));
    }

    void box(double x, double y, double width, double height, String colour) {
        add("<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%s\"/>", x, y, width, height, colour);
    }

    /** Draws a line through points given as x, y, x, y and so on. */
    void line(String colour, double width, double... points) {
        String list = Arrays.stream(points)
                .mapToObj(value -> String.format(Locale.ROOT, "%.1f", value))
                .collect(Collectors.joining(" "));
        add(
                "<polyline points=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"%.1f\" stroke-linejoin=\"round\"/>",
                list, colour, width);
    }

    String finish() {
        return xml + "</svg>\n";
    }

    @FormatMethod
    private void add(String format, Object... arguments) {
        xml.append(String.format(Locale.ROOT, format, arguments)).append('\n');
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;");
    }
}
