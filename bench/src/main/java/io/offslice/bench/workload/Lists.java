package io.offslice.bench.workload;

import static io.offslice.bench.workload.Contender.AGRONA;
import static io.offslice.bench.workload.Contender.ARRAY;
import static io.offslice.bench.workload.Contender.ARRAY_LIST;
import static io.offslice.bench.workload.Contender.CONFINED;
import static io.offslice.bench.workload.Contender.FASTUTIL;
import static io.offslice.bench.workload.Contender.FFM;
import static io.offslice.bench.workload.Contender.FRESH_HEADER;
import static io.offslice.bench.workload.Contender.NETTY_ADAPTIVE;
import static io.offslice.bench.workload.Contender.NETTY_POOLED;
import static io.offslice.bench.workload.Contender.OBJECTS;
import static io.offslice.bench.workload.Contender.OFFSLICE;

import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Figure;
import io.offslice.bench.plan.JmhRow;
import io.offslice.bench.plan.Row;
import io.offslice.bench.plan.TrialRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The area of the builtins: growing, indexing, copying, making and releasing, and the latency of all that. */
public final class Lists {
    /** The id of the row that the latency chart shows. */
    public static final String LATENCY = "lists/latency";

    private final Area area = new Area("lists", 1024);

    private Lists() {}

    public static Area area() {
        Lists lists = new Lists();
        lists.growth();
        lists.allocation();
        lists.access();
        lists.latency();
        return lists.area;
    }

    private void growth() {
        Contender[] all = {OFFSLICE, ARRAY_LIST, FASTUTIL, AGRONA, NETTY_ADAPTIVE, NETTY_POOLED, ARRAY};
        Row small = row("grow-16", "Append about 16 longs to an empty list, and release it", "Grow.grow", 16, all);
        Row medium = row("grow-1000", "The same with about 1,000", "Grow.grow", 1_000, all);
        Row large = row("grow-1000000", "The same with about 1,000,000", "Grow.grow", 1_000_000, all)
                .slow();
        row(
                "grow-fresh-16",
                "The same with about 16, through a new header each time",
                "Grow.grow",
                16,
                FRESH_HEADER,
                FASTUTIL);
        area.target("Grow from empty to about 16", 0.9, 1.3, small).headline();
        area.target("Grow to about 1,000", 1.5, 2, medium).headline();
        area.target("Grow to about 1,000,000", 1.5, 2, large).headline();

        Row append = row(
                "append",
                "Append about 1,000 longs to an emptied list that has the capacity",
                "Access.append",
                1_000,
                OFFSLICE,
                FASTUTIL,
                AGRONA,
                NETTY_POOLED,
                ARRAY);
        Row withinCap = row(
                "append-within-cap",
                "The same with `appendWithinCap`",
                "Access.appendWithinCap",
                1_000,
                OFFSLICE,
                FASTUTIL);
        area.target("Append into spare capacity", 2, 3.5, append).beside(FASTUTIL.entrant());
        area.target("`appendWithinCap`", 5, 5, withinCap);
    }

    private void allocation() {
        Row confined = row(
                "make",
                "Make a block of about 128 bytes, write and read one byte, and release it",
                "Make.oneThread",
                128,
                CONFINED,
                NETTY_ADAPTIVE,
                NETTY_POOLED,
                ARRAY);
        Contender[] shared = {OFFSLICE, NETTY_ADAPTIVE, NETTY_POOLED};
        // Two busy threads leave the JIT no core of its own.
        row("make-two", "The same on each of two threads, in one shared arena", "Make.twoThreads", 128, shared)
                .slow();
        Row across = row(
                        "make-across",
                        "The same, but a second thread reads and releases. Blocks cross a ring 64 at a time",
                        "HandOver.acrossThreads",
                        128,
                        shared)
                .slow();
        area.target("Make and release about 128 bytes", 3.5, 3, confined).headline();
        area.target("Make, and release on another thread", 1.2, 1.2, across);
    }

    private void access() {
        Row scan = row("scan", "Sum about 1,000 longs by index", "Access.scan", 1_000, OFFSLICE, ARRAY);
        Row fill = row("fill", "Set about 1,000 longs by index", "Access.fill", 1_000, OFFSLICE, ARRAY);
        area.target("Scan and fill by index", 0.9, 0.9, scan, fill)
                .beside(ARRAY.entrant())
                .headline();

        row(
                "read",
                "Sum 1,024 longs at random indices of 1,500",
                "Access.read",
                1_000,
                OFFSLICE,
                FASTUTIL,
                AGRONA,
                ARRAY);
        row(
                "copy-8",
                "Copy about 8 longs from one list to another",
                "Copy.copy",
                8,
                OFFSLICE,
                AGRONA,
                NETTY_POOLED,
                ARRAY);
        row(
                "fields",
                "Read two fields and write one, in each of about 1,000 structs of 16 bytes",
                "Fields.fields",
                1_000,
                OFFSLICE,
                OBJECTS,
                FFM);
        area.timed(
                        "primitives",
                        "Append about 16 records of a long, an int and a short to a buffer, and read them",
                        Primitives.BATCH)
                .with(OFFSLICE.entrant(), Primitives.InSlice::new)
                .with(AGRONA.entrant(), Primitives.InAgrona::new)
                .with(NETTY_POOLED.entrant(), Primitives.InNetty::new)
                .effort(1_000, 15);
    }

    private void latency() {
        Entrant boxed = Entrant.peer("`ArrayList` on G1");
        Entrant onG1 = Entrant.peer("fastutil on G1");
        Entrant onZgc = Entrant.peer("fastutil on ZGC");
        String direct = "-XX:MaxDirectMemorySize=4g";
        // A collector wants nearly three times its live data, which boxing makes 3.7 GiB, and spare capacity 1.3.
        TrialRow row = area.trial(
                        "latency",
                        "Sum one of a million live lists, release it and grow it anew, 20,000 times a second",
                        Latency.TAIL,
                        Latency.percentile("50"),
                        Latency.percentile("99"),
                        Latency.percentile("99.9"),
                        Latency.percentile("100"),
                        Latency.COLLECTIONS,
                        Figure.GARBAGE)
                .with(OFFSLICE.entrant(), Latency.of(OFFSLICE))
                .with(NETTY_ADAPTIVE.entrant(), Latency.of(NETTY_ADAPTIVE), direct)
                .with(NETTY_POOLED.entrant(), Latency.of(NETTY_POOLED), direct)
                .with(onG1, Latency.of(FASTUTIL), g1(4))
                .with(onZgc, Latency.of(FASTUTIL), zgc(4))
                .with(boxed, Latency.of(ARRAY_LIST), g1(10));
        area.target("Latency at p99.99, beside Netty", 1, 1, row)
                .beside(NETTY_ADAPTIVE.entrant(), NETTY_POOLED.entrant())
                .headline();
        area.target("Latency at p99.99, beside the heap", 10, 10, row)
                .beside(onG1, onZgc, boxed)
                .headline();
    }

    /** Much of what is allocated survives, so pauses are shortest with a small eden and no second copy. */
    private static String[] g1(int gibibytes) {
        return new String[] {
            "-Xms" + gibibytes + "g",
            "-Xmx" + gibibytes + "g",
            "-XX:MaxGCPauseMillis=10",
            "-XX:+UnlockExperimentalVMOptions",
            "-XX:G1NewSizePercent=0",
            "-XX:MaxTenuringThreshold=0"
        };
    }

    private static String[] zgc(int gibibytes) {
        List<String> flags = new ArrayList<>(
                List.of("-Xms" + gibibytes + "g", "-Xmx" + gibibytes + "g", "-XX:-UseG1GC", "-XX:+UseZGC"));
        if (Runtime.version().feature() < 23) {
            flags.add("-XX:+ZGenerational");
        }
        return flags.toArray(String[]::new);
    }

    private JmhRow row(String id, String title, String benchmark, int mean, Contender... contenders) {
        JmhRow row = area.jmh(id, title, benchmark);
        for (Contender contender : contenders) {
            row.with(contender.entrant(), Map.of("contender", contender.name(), "n", Integer.toString(mean)));
        }
        return row;
    }
}
