package io.offslice.bench.maps;

import static io.offslice.bench.harness.Implementation.AGRONA;

import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Topic;
import io.offslice.bench.harness.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The rows on hash maps. */
public final class MapRows {
    private MapRows() {}

    public static Topic topic() {
        Topic topic = new Topic("maps");
        List<Row> parts = new ArrayList<>();
        for (int size : new int[] {1000, 100_000}) {
            parts.add(longMap(topic, LongKeys.Operation.HITS, size).without(AGRONA));
            parts.add(longMap(topic, LongKeys.Operation.MISSES, size));
            parts.add(longMap(topic, LongKeys.Operation.CHURN, size).without(AGRONA));
        }
        parts.add(longMap(topic, LongKeys.Operation.HITS, 1_000_000).without(AGRONA));
        topic.row("long-mean", "`LongMap`: the mean of hits, misses and churn")
                .meanOf(parts)
                .headline();
        Trial growth = new Growth();
        topic.row("growth-pause", "`LongMap`: the slowest of 10,000,000 puts")
                .trial(growth, Row.Unit.LATENCY, "slowest");
        topic.row("growth-peak", "`LongMap`: peak memory during 10,000,000 puts")
                .trial(growth, Row.Unit.BYTES, "peak");
        for (int size : new int[] {1000, 100_000}) {
            topic.row("bytes-" + size, "`BytesMap` look-ups" + from(size))
                    .timed(ByteKeys.class, "run", "size=" + size)
                    .naming(Library.JDK, "`HashMap`");
        }
        topic.row("stations", "A line of the `stations` example")
                .timed(StationsFile.class, "run")
                .naming(Library.JDK, "`BufferedReader` and `HashMap`")
                .headline();
        return topic;
    }

    private static Row longMap(Topic topic, LongKeys.Operation operation, int size) {
        String name = operation.name().toLowerCase(Locale.ROOT);
        return topic.row("long-" + name + "-" + size, "`LongMap` " + name + from(size))
                .timed(LongKeys.class, "run", "operation=" + operation, "size=" + size);
    }

    private static String from(int entries) {
        return ", from " + Topic.count(entries) + " entries";
    }
}
