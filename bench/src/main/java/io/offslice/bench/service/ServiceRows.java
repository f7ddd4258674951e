package io.offslice.bench.service;

import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Topic;
import io.offslice.bench.harness.Trial;

/** The rows on a service's memory and latency. */
public final class ServiceRows {
    private ServiceRows() {}

    public static Topic memory() {
        Topic topic = new Topic("memory");
        Trial footprint = new Footprint();
        for (int n : new int[] {16, 1000, 1_000_000}) {
            topic.row("held-" + n, "Bytes held for each long, in lists of about " + Topic.count(n))
                    .trial(footprint, Row.Unit.BYTES, Integer.toString(n));
        }
        Trial day = new Day();
        topic.row("burst-peak", "A burst of load: peak memory").trial(day, Row.Unit.BYTES, "peak");
        topic.row("burst-after", "A burst of load: memory afterwards")
                .trial(day, Row.Unit.BYTES, "after")
                .headline();
        return topic;
    }

    public static Topic latency() {
        Topic topic = new Topic("latency");
        Trial requests = new Latency();
        percentile(topic, requests, "p99");
        percentile(topic, requests, "p99.99").headline();
        topic.row("safepoint", "The median wait for a safepoint, during copies of about 32 MiB")
                .trial(new SafepointWait(), Row.Unit.LATENCY, "median")
                .naming(Library.JDK, "`System.arraycopy`");
        return topic;
    }

    private static Row percentile(Topic topic, Trial requests, String name) {
        return topic.row(name, "A request's latency at " + name + ", all on ZGC")
                .trial(requests, Row.Unit.LATENCY, name);
    }
}
