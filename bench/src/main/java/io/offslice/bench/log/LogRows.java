package io.offslice.bench.log;

import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Topic;
import io.offslice.bench.harness.Trial;

/** The rows on {@code SliceLog}. */
public final class LogRows {
    private LogRows() {}

    public static Topic topic() {
        Topic topic = new Topic("log");
        append(topic, 1).headline();
        append(topic, 64);
        Trial latency = new LogLatency();
        row(topic, "p99.99", "an append at p99.99").trial(latency, Row.Unit.LATENCY, "append");
        row(topic, "delay-median", "median delay to another process").trial(latency, Row.Unit.LATENCY, "median");
        row(topic, "delay-p99", "delay to another process at p99").trial(latency, Row.Unit.LATENCY, "p99");
        return topic;
    }

    private static Row append(Topic topic, int batch) {
        return row(topic, "append-" + batch, "append 32-byte structs, " + batch + " at a time")
                .timed(LogAppend.class, "run", "batch=" + batch);
    }

    private static Row row(Topic topic, String name, String title) {
        return topic.row(name, "`SliceLog`: " + title).naming(Library.JDK, "`FileChannel`");
    }
}
