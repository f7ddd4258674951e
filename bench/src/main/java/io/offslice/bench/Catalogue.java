package io.offslice.bench;

import static io.offslice.bench.Row.Unit.*;
import static io.offslice.bench.harness.Library.*;

import io.offslice.bench.columns.*;
import io.offslice.bench.harness.*;
import io.offslice.bench.lists.*;
import io.offslice.bench.log.*;
import io.offslice.bench.maps.*;
import io.offslice.bench.service.*;
import io.offslice.bench.structures.*;
import io.offslice.bench.text.*;
import java.util.*;

/** Every row of the suite, in the order in which they are published. A target is for portable mode, then native mode. */
final class Catalogue {
    /** The peers that the targets for appending name. */
    private static final Library[] LISTS = {ARRAY_LIST, FASTUTIL, NETTY};

    /** The rows that the README shows too. */
    private static final String HEADLINES =
            "core/.*|lists/(scan|read)|maps/(long-mean|stations)|columns/sort-1000|latency/p99.99|day/after"
                    + "|structures/heap-1000|log/append-1";

    /** The rows that {@code ./run bench} measures when it has no argument. */
    private static final String OVERVIEW = "core/(grow-.*|append)|lists/(scan|fill|read)";

    private final List<Row> rows = new ArrayList<>();
    private final Map<Row, Row> bytesHeld = new LinkedHashMap<>();

    Catalogue() {
        appends();
        access();
        maps();
        sorts();
        text();
        structures(1000);
        structures(1_000_000);
        log();
        service();
        rows.stream().filter(row -> row.id().matches(HEADLINES)).forEach(Row::headline);
    }

    List<Row> rows() {
        return rows;
    }

    List<Row> overview() {
        return rows.stream().filter(row -> row.id().matches(OVERVIEW)).toList();
    }

    /** Returns, for each row that grows lists, the row that weighs such lists. */
    Map<Row, Row> bytesHeld() {
        return bytesHeld;
    }

    private void appends() {
        Trial footprint = new Footprint();
        grow(16, footprint).target(0.8, 1.1, LISTS);
        grow(1000, footprint).target(1, 0.85, LISTS);
        grow(1_000_000, footprint).target(1.5, 2.3, LISTS);
        row("core/append", "Append into spare capacity")
                .timed(Append.class, "run", "n=1000", "spare=true")
                .per(1000)
                .target(1.4, 1, LISTS);
        row("core/make", "Make and release about 128 bytes")
                .timed(Make.class, "run")
                .target(3, 3.5);
    }

    private Row grow(int n, Trial footprint) {
        Row row = row("core/grow-" + n, "Grow a list to about " + count(n) + " longs")
                .timed(Append.class, "run", "n=" + n, "spare=false")
                .per(n);
        bytesHeld.put(
                row,
                new Row("memory/held-" + n, "Bytes held in lists of about " + count(n) + " longs")
                        .trial(footprint, BYTES, Integer.toString(n)));
        return row;
    }

    private void access() {
        String foreign = ", after other code has caught index errors";
        Row scan = row("lists/scan", "Sum about 1,000 longs by index")
                .timed(Scan.class, "scan")
                .per(Scan.N)
                .target(0.9, 0.9, ARRAY);
        row("lists/scan-foreign", "Sum by index" + foreign)
                .timed(Scan.class, "scan", "foreignErrors=true")
                .per(Scan.N)
                .peersOf(scan)
                .target(0.3, 0.3, ARRAY);
        row("lists/scan-bytes", "Sum about 1,000 longs by `ByteSlice.getLong`")
                .timed(ByteScan.class, "scan")
                .per(Scan.N)
                .peersOf(scan)
                .target(0.9, 0.9, OFFSLICE)
                .naming(OFFSLICE, "`LongSlice.get`");
        row("log/scan", "Sum about 1,000 longs in a view of a `SliceLog`")
                .timed(Scan.class, "scan", "inLog=true")
                .per(Scan.N)
                .peersOf(scan)
                .target(0.8, 0.8, OFFSLICE)
                .naming(OFFSLICE, "an arena's slice");
        Row fill = row("lists/fill", "Set about 1,000 longs by index")
                .timed(Scan.class, "fill")
                .per(Scan.N)
                .target(0.9, 0.9, ARRAY);
        row("lists/fill-foreign", "Set by index" + foreign)
                .timed(Scan.class, "fill", "foreignErrors=true")
                .per(Scan.N)
                .peersOf(fill)
                .target(0.3, 0.3, ARRAY);
        row("lists/read", "Read at a random index")
                .timed(RandomRead.class, "run")
                .target(0.8, 0.8, FASTUTIL);
        row("lists/copy", "Copy about 8 longs").timed(Copy.class, "run").target(0.8, 1, NETTY);
    }

    private void maps() {
        List<Row> parts = new ArrayList<>();
        for (int size : new int[] {1000, 100_000}) {
            for (LongKeys.Operation operation : LongKeys.Operation.values()) {
                parts.add(longMap(operation, size));
            }
        }
        parts.add(longMap(LongKeys.Operation.HITS, 1_000_000));
        row("maps/long-mean", "`LongMap`: the mean of hits, misses and churn")
                .meanOf(parts)
                .target(0.8, 1, FASTUTIL, AGRONA);
        Trial growth = new Growth();
        row("maps/growth-pause", "`LongMap`: the slowest of 10,000,000 puts").trial(growth, NANOSECONDS, "slowest");
        row("maps/growth-peak", "`LongMap`: peak memory during those puts")
                .trial(growth, BYTES, "peak")
                .target(1, 1);
        for (int size : new int[] {1000, 100_000}) {
            row("maps/bytes-" + size, "`BytesMap` look-ups" + from(size))
                    .timed(ByteKeys.class, "run", "size=" + size)
                    .target(1.2, 1.8)
                    .naming(JDK, "`HashMap<String, Long>`");
        }
        row("maps/stations", "A line of the `stations` example")
                .timed(StationsFile.class, "run")
                .target(2.5, 4)
                .naming(JDK, "`BufferedReader`, `HashMap`");
    }

    private Row longMap(LongKeys.Operation operation, int size) {
        String name = operation.name().toLowerCase(Locale.ROOT);
        return row("maps/long-" + name + "-" + size, "`LongMap` " + name + from(size))
                .timed(LongKeys.class, "run", "operation=" + operation, "size=" + size);
    }

    private void sorts() {
        String arraysSort = "`Arrays.sort`";
        row("columns/sort-10", "Sort about 10 elements, all types and shapes")
                .timed(Sort.class, "run", "n=10")
                .naming(JDK, arraysSort);
        row("columns/sort-1000", "Sort about 1,000 elements, all types and shapes")
                .timed(Sort.class, "run", "n=1000")
                .naming(JDK, arraysSort);
        row("columns/first-sorts", "A fresh JVM's first five sorts, worst type and shape")
                .trial(new FirstSorts(), NANOSECONDS, FirstSorts.figures())
                .per(FirstSorts.ELEMENTS)
                .target(0.5, 0.5)
                .naming(JDK, arraysSort);
        row("columns/sort-with", "`sortWith` of 1,000,000 pairs of longs")
                .timed(LargeSort.class, "sortWith")
                .target(2.5, 2.5);
        row("columns/argsort", "`argsort` of 1,000,000 longs")
                .timed(LargeSort.class, "argsort")
                .target(2.5, 2.5);
        row("columns/sort-stable", "`sortStable(field)` of 500,000 structs")
                .timed(StructSort.class, "run")
                .target(4, 4);
    }

    private void text() {
        row("text/parse-long", "`parseLong`")
                .timed(Integers.class, "readAll")
                .target(0.8, 1, AGRONA)
                .naming(JDK, "`Long.parseLong`");
        row("text/append-long", "`appendLong`")
                .timed(Integers.class, "appendAll")
                .target(0.8, 1, AGRONA)
                .naming(JDK, "`StringBuilder`");
    }

    private void structures(int n) {
        structure("heap", "`Heaps`: pop and push", Numbers.class, true, n).nativeTarget(0.8);
        structure("queue", "A queue: `discardFront` and `append`", Numbers.class, false, n)
                .nativeTarget(0.8);
        structure("struct-heap", "`StructHeap`: remove and push", Records.class, true, n)
                .nativeTarget(1.5)
                .naming(JDK, "`PriorityQueue`");
        structure("linked", "`StructPool` and `Links`: remove and append", Records.class, false, n)
                .nativeTarget(1.5)
                .naming(JDK, "`LinkedList`");
    }

    private Row structure(String name, String title, Class<? extends Steady> type, boolean isHeap, int n) {
        return row("structures/" + name + "-" + n, title + ", at " + count(n) + " elements")
                .timed(type, "run", "isHeap=" + isHeap, "n=" + n);
    }

    private void log() {
        for (int batch : new int[] {1, 64}) {
            String title = "append 32-byte structs, " + batch + " at a time";
            logRow("append-" + batch, title)
                    .timed(LogAppend.class, "run", "batch=" + batch)
                    .target(10, 10, JDK);
            logRow("chronicle-" + batch, title + ", for the target against Chronicle Queue")
                    .timed(LogAppend.class, "run", "batch=" + batch)
                    .nativeTarget(1, CHRONICLE);
        }
        Trial latency = new LogLatency();
        logRow("p99.99", "an append at p99.99").trial(latency, NANOSECONDS, "append");
        logRow("delay-median", "median delay to another process").trial(latency, NANOSECONDS, "median");
        logRow("delay-p99", "delay to another process at p99").trial(latency, NANOSECONDS, "p99");
    }

    private Row logRow(String name, String title) {
        return row("log/" + name, "`SliceLog`: " + title).naming(JDK, "`FileChannel`");
    }

    private void service() {
        rows.addAll(bytesHeld.values());
        Trial requests = new Latency();
        row("latency/p99", "A request's latency at p99").trial(requests, NANOSECONDS, "p99");
        row("latency/p99.99", "A request's latency at p99.99")
                .trial(requests, NANOSECONDS, "p99.99")
                .target(1, 1, NETTY);
        Trial day = new Day();
        row("day/peak", "A burst of load: peak memory")
                .trial(day, BYTES, "peak")
                .target(1, 1);
        row("day/after", "A burst of load: memory afterwards")
                .trial(day, BYTES, "after")
                .target(1, 1);
    }

    private Row row(String id, String title) {
        rows.add(new Row(id, title));
        return rows.getLast();
    }

    private static String from(int entries) {
        return ", from " + count(entries) + " entries";
    }

    private static String count(int n) {
        return String.format(Locale.ROOT, "%,d", n);
    }
}
