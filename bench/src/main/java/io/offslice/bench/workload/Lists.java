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
import io.offslice.bench.plan.TimedRow;
import io.offslice.bench.plan.TrialRow;
import io.offslice.bench.plan.Work;
import io.offslice.bench.workload.ListWork.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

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
        Row small = row("grow-16", "Append about 16 longs to an empty list, and release it", Call.GROW, 16, all);
        Row medium = row("grow-1000", "The same with about 1,000", Call.GROW, 1_000, all);
        Row large = row("grow-1000000", "The same with about 1,000,000", Call.GROW, 1_000_000, all);
        row(
                "grow-fresh-16",
                "The same with about 16, through a new header each time",
                Call.GROW,
                16,
                FRESH_HEADER,
                FASTUTIL);
        area.target("Grow from empty to about 16", 0.9, 1.3, small).headline();
        area.target("Grow to about 1,000", 1.5, 2, medium).headline();
        area.target("Grow to about 1,000,000", 1.5, 2, large).headline();

        Row append = row(
                "append",
                "Append about 1,000 longs to an emptied list that has the capacity",
                Call.APPEND,
                1_000,
                OFFSLICE,
                FASTUTIL,
                AGRONA,
                NETTY_POOLED,
                ARRAY);
        Row withinCap = row(
                "append-within-cap",
                "The same with `appendWithinCap`",
                Call.APPEND_WITHIN_CAP,
                1_000,
                OFFSLICE,
                FASTUTIL);
        area.target("Append into spare capacity", 2, 3.5, append).beside(FASTUTIL.entrant());
        area.target("`appendWithinCap`", 5, 5, withinCap);
    }

    private void allocation() {
        Row confined = timed(
                "make",
                "Make a block of about 128 bytes, write and read one byte, and release it",
                MakeWork::new,
                128,
                CONFINED,
                NETTY_ADAPTIVE,
                NETTY_POOLED,
                ARRAY);
        Contender[] shared = {OFFSLICE, NETTY_ADAPTIVE, NETTY_POOLED};
        onTwoThreads(
                "make-two", "The same on each of two threads, in one shared arena", "Make.twoThreads", 128, shared);
        Row across = onTwoThreads(
                "make-across",
                "The same, but a second thread reads and releases. Blocks cross a ring 64 at a time",
                "HandOver.acrossThreads",
                128,
                shared);
        area.target("Make and release about 128 bytes", 3.5, 3, confined).headline();
        area.target("Make, and release on another thread", 1.2, 1.2, across);
    }

    private void access() {
        Row scan = row("scan", "Sum about 1,000 longs by index", Call.SCAN, 1_000, OFFSLICE, ARRAY);
        Row fill = row("fill", "Set about 1,000 longs by index", Call.FILL, 1_000, OFFSLICE, ARRAY);
        area.target("Scan and fill by index", 0.9, 0.9, scan, fill)
                .beside(ARRAY.entrant())
                .headline();

        row("read", "Sum 1,024 longs at random indices of 1,500", Call.READ, 1_000, OFFSLICE, FASTUTIL, AGRONA, ARRAY);
        row(
                "copy-8",
                "Copy about 8 longs from one list to another",
                Call.COPY,
                8,
                OFFSLICE,
                AGRONA,
                NETTY_POOLED,
                ARRAY);
        timed(
                "fields",
                "Read two fields and write one, in each of about 1,000 structs of 16 bytes",
                Fields::new,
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

    private Row row(String id, String title, Call call, int mean, Contender... contenders) {
        return timed(id, title, (contender, n) -> new ListWork(call, contender, n), mean, contenders);
    }

    private Row timed(
            String id, String title, BiFunction<Contender, Integer, Work> work, int mean, Contender... contenders) {
        TimedRow row = area.timed(id, title, Lengths.batch(mean)).effort(1_000, 15);
        for (Contender contender : contenders) {
            row.with(contender.entrant(), () -> work.apply(contender, mean));
        }
        return row;
    }

    private JmhRow onTwoThreads(String id, String title, String benchmark, int mean, Contender... contenders) {
        JmhRow row = area.jmh(id, title, benchmark);
        for (Contender contender : contenders) {
            row.with(contender.entrant(), Map.of("contender", contender.name(), "n", Integer.toString(mean)));
        }
        return row;
    }
}
