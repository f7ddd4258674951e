package io.offslice.bench.journal;

import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Topic;
import io.offslice.bench.harness.Trial;
import java.util.List;

/** The rows on {@code Journal}. */
public final class JournalRows {
    private JournalRows() {}

    public static Topic topic() {
        Topic topic = new Topic("journal");
        rates(topic, 100, "100 bytes").forEach(Row::headline);
        rates(topic, 4096, "4 KiB");
        Trial rolls = new RollLatency();
        Trial inBackground = new RollLatency.InBackground();
        for (String figure : List.of("p99.99", "slowest")) {
            String title =
                    (figure.equals("slowest") ? "the slowest append" : "an append at p99.99") + " across 100 rolls";
            Row alone = row(topic, figure, title).trial(rolls, Row.Unit.LATENCY, figure);
            row(topic, figure + "-background", title + ", with an executor")
                    .trial(inBackground, Row.Unit.LATENCY, figure)
                    .peersOf(alone);
        }
        Trial delay = new JournalDelay();
        row(topic, "delay-median", "median delay to another process").trial(delay, Row.Unit.LATENCY, "median");
        row(topic, "delay-p99", "delay to another process at p99").trial(delay, Row.Unit.LATENCY, "p99");
        return topic;
    }

    private static List<Row> rates(Topic topic, int length, String size) {
        return List.of(
                row(topic, "append-" + length, "append a message of about " + size)
                        .timed(JournalAppend.class, "run", "n=" + length)
                        .per(Filled.count(length)),
                row(topic, "read-" + length, "read a message of about " + size)
                        .timed(JournalRead.class, "run", "n=" + length)
                        .per(Filled.count(length)));
    }

    private static Row row(Topic topic, String name, String title) {
        return topic.row(name, "`Journal`: " + title).naming(Library.JDK, "`FileChannel`");
    }
}
