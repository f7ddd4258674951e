package io.offslice.bench.report;

import java.util.Comparator;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The performance page: prose, and between two markers a section of results for each JDK, the newest first. */
final class Page {
    private static final String BEGIN = "<!-- results:begin -->\n";
    private static final String END = "<!-- results:end -->";
    private static final Pattern SECTION =
            Pattern.compile("<!-- jdk-(\\d+):begin -->\n(.*?)<!-- jdk-\\1:end -->", Pattern.DOTALL);

    private final String before;
    private final String after;
    private final NavigableMap<Integer, String> sections = new TreeMap<>(Comparator.reverseOrder());

    Page(String markdown) {
        String text = markdown.replace("\r\n", "\n");
        int begin = text.indexOf(BEGIN);
        int end = text.indexOf(END, begin);
        if (begin < 0 || end < 0) {
            throw new IllegalArgumentException(
                    "the performance page needs a line " + BEGIN.strip() + " and a later line " + END);
        }
        before = text.substring(0, begin + BEGIN.length());
        after = text.substring(end);
        SECTION.matcher(text.substring(begin, end))
                .results()
                .forEach(match -> put(Integer.parseInt(match.group(1)), match.group(2)));
    }

    void put(int jdk, String section) {
        sections.put(jdk, section);
    }

    int newestJdk() {
        return sections.firstKey();
    }

    String text() {
        StringBuilder text = new StringBuilder(before);
        sections.forEach((jdk, section) ->
                text.append("<!-- jdk-" + jdk + ":begin -->\n" + section + "<!-- jdk-" + jdk + ":end -->\n"));
        return text.append(after).toString();
    }
}
