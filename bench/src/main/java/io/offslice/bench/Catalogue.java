package io.offslice.bench;

import static io.offslice.bench.harness.Library.AGRONA;
import static io.offslice.bench.harness.Library.ARRAY;
import static io.offslice.bench.harness.Library.ARRAY_LIST;
import static io.offslice.bench.harness.Library.FASTUTIL;
import static io.offslice.bench.harness.Library.JDK;
import static io.offslice.bench.harness.Library.NETTY;
import static io.offslice.bench.harness.Library.OFFSLICE;
import static io.offslice.bench.report.Row.Unit.BYTES;
import static io.offslice.bench.report.Row.Unit.NANOSECONDS;

import com.google.errorprone.annotations.FormatMethod;
import io.offslice.bench.columns.FirstSorts;
import io.offslice.bench.columns.LargeSort;
import io.offslice.bench.columns.Reduce;
import io.offslice.bench.columns.Sort;
import io.offslice.bench.columns.StructSort;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Prepared;
import io.offslice.bench.harness.Trial;
import io.offslice.bench.lists.Append;
import io.offslice.bench.lists.AppendWithinCap;
import io.offslice.bench.lists.ByteScan;
import io.offslice.bench.lists.Copy;
import io.offslice.bench.lists.HandOver;
import io.offslice.bench.lists.Make;
import io.offslice.bench.lists.RandomRead;
import io.offslice.bench.lists.Scan;
import io.offslice.bench.maps.ByteKeys;
import io.offslice.bench.maps.Growth;
import io.offslice.bench.maps.LongKeys;
import io.offslice.bench.maps.StationsFile;
import io.offslice.bench.report.Row;
import io.offslice.bench.service.Day;
import io.offslice.bench.service.Footprint;
import io.offslice.bench.service.Latency;
import io.offslice.bench.text.Decimals;
import io.offslice.bench.text.Echo;
import io.offslice.bench.text.Integers;
import io.offslice.bench.text.Ranges;
import io.offslice.bench.text.Search;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Every row of the suite, in the order in which they are published. A target is for portable mode, then native mode. */
final class Catalogue {
    /** The peers that the targets for appending name. */
    private static final Library[] LISTS = {ARRAY_LIST, FASTUTIL, NETTY};

    private final List<Row> rows = new ArrayList<>();
    private final List<Row> overview = new ArrayList<>();
    private final Map<Row, Row> bytesHeld = new LinkedHashMap<>();

    Catalogue() {
        appends();
        access();
        maps();
        sorts();
        text();
        service();
    }

    List<Row> rows() {
        return rows;
    }

    /** Returns the rows that {@code ./run bench} measures when it has no argument. */
    List<Row> overview() {
        return overview;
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
        Row spare = timed("core/append", "Append into spare capacity", Append.class, "run", "n=1000", "spare=true")
                .per(1000)
                .target(1.4, 1, LISTS)
                .headline();
        overview.add(spare);
        timed("lists/append-within-cap", "The same with `appendWithinCap`", AppendWithinCap.class, "run")
                .per(1000)
                .peersOf(spare);
        timed("core/make", "Make and release about 128 bytes", Make.class, "run")
                .target(3, 3.5)
                .headline();
        timed("lists/hand-over", "The same, released by another thread", HandOver.class, "run")
                .target(1.2, 1.2);
    }

    private Row grow(int n, Trial footprint) {
        Row row = timed(
                        "core/grow-" + n,
                        format("Grow a list to about %,d longs", n),
                        Append.class,
                        "run",
                        "n=" + n,
                        "spare=false")
                .per(n)
                .headline();
        overview.add(row);
        bytesHeld.put(
                row,
                Row.trial(
                        "memory/held-" + n,
                        format("Bytes held in lists of about %,d longs", n),
                        footprint,
                        BYTES,
                        Integer.toString(n)));
        return row;
    }

    private void access() {
        String foreign = "The same, after other code has caught index errors";
        Row scan = timed("lists/scan", "Sum about 1,000 longs by index", Scan.class, "scan")
                .per(Scan.N)
                .target(0.9, 0.9, ARRAY)
                .headline();
        timed("lists/scan-foreign", foreign, Scan.class, "scan", "foreignErrors=true")
                .per(Scan.N)
                .peersOf(scan)
                .target(0.3, 0.3, ARRAY);
        timed("lists/scan-bytes", "The same sum by `ByteSlice.getLong`", ByteScan.class, "scan")
                .per(Scan.N)
                .peersOf(scan)
                .target(0.9, 0.9, OFFSLICE)
                .naming(OFFSLICE, "`LongSlice.get`");
        Row fill = timed("lists/fill", "Set about 1,000 longs by index", Scan.class, "fill")
                .per(Scan.N)
                .target(0.9, 0.9, ARRAY);
        timed("lists/fill-foreign", foreign, Scan.class, "fill", "foreignErrors=true")
                .per(Scan.N)
                .peersOf(fill)
                .target(0.3, 0.3, ARRAY);
        Row read = timed("lists/read", "Read at a random index", RandomRead.class, "run")
                .target(0.8, 0.8, FASTUTIL)
                .headline();
        timed("lists/copy", "Copy about 8 longs", Copy.class, "run").target(0.8, 1, NETTY);
        overview.addAll(List.of(scan, fill, read));
    }

    private void maps() {
        List<Row> parts = new ArrayList<>();
        for (int size : new int[] {1000, 100_000}) {
            for (LongKeys.Operation operation : LongKeys.Operation.values()) {
                parts.add(longMap(operation, size));
            }
        }
        parts.add(longMap(LongKeys.Operation.HITS, 1_000_000));
        add(Row.mean("maps/long-mean", "`LongMap`: the mean of hits, misses and churn", parts))
                .target(0.8, 1, FASTUTIL, AGRONA)
                .headline();
        Trial growth = new Growth();
        add(Row.trial(
                "maps/growth-pause", "`LongMap`: the slowest of 10,000,000 puts", growth, NANOSECONDS, Growth.SLOWEST));
        add(Row.trial("maps/growth-peak", "`LongMap`: peak memory during those puts", growth, BYTES, Growth.PEAK))
                .target(1, 1);
        for (int size : new int[] {1000, 100_000}) {
            timed(
                            "maps/bytes-" + size,
                            format("`BytesMap` look-ups, from %,d entries", size),
                            ByteKeys.class,
                            "run",
                            "size=" + size)
                    .target(1.2, 1.8)
                    .naming(JDK, "`HashMap<String, Long>`");
        }
        timed("maps/stations", "A line of the `stations` example", StationsFile.class, "run")
                .target(2.5, 4)
                .naming(JDK, "`BufferedReader`, `HashMap`")
                .headline();
    }

    private Row longMap(LongKeys.Operation operation, int size) {
        String name = operation.name().toLowerCase(Locale.ROOT);
        return timed(
                "maps/long-" + name + "-" + size,
                format("`LongMap` %s, from %,d entries", name, size),
                LongKeys.class,
                "run",
                "operation=" + operation,
                "size=" + size);
    }

    private void sorts() {
        String arraysSort = "`Arrays.sort`";
        timed("columns/sort-10", "Sort about 10 elements, all types and shapes", Sort.class, "run", "n=10")
                .naming(JDK, arraysSort);
        timed("columns/sort-1000", "Sort about 1,000 elements, all types and shapes", Sort.class, "run", "n=1000")
                .naming(JDK, arraysSort)
                .headline();
        timed("columns/sort-1000000", "Sort 1,000,000 random longs", LargeSort.class, "sort")
                .naming(JDK, arraysSort);
        add(Row.trial(
                        "columns/first-sorts",
                        "A fresh JVM's first five sorts, worst type and shape",
                        new FirstSorts(),
                        NANOSECONDS,
                        FirstSorts.figures()))
                .per(FirstSorts.ELEMENTS)
                .target(0.5, 0.5)
                .naming(JDK, arraysSort);
        timed("columns/sort-with", "`sortWith` of 1,000,000 pairs of longs", LargeSort.class, "sortWith")
                .target(2.5, 2.5);
        timed("columns/argsort", "`argsort` of 1,000,000 longs", LargeSort.class, "argsort")
                .target(2.5, 2.5);
        timed("columns/sort-stable", "`sortStable(field)` of 500,000 structs", StructSort.class, "run")
                .target(4, 4);
        timed("columns/reduce", "`sum`, `min` and `indexOf` of longs and ints", Reduce.class, "run")
                .target(0.9, 0.9)
                .naming(JDK, "Loops over arrays");
    }

    private void text() {
        timed("text/parse-long", "`parseLong`", Integers.class, "parseLong")
                .target(0.8, 1, AGRONA)
                .naming(JDK, "`Long.parseLong`");
        timed("text/append-long", "`appendLong`", Integers.class, "appendLong")
                .target(0.8, 1, AGRONA)
                .naming(JDK, "`StringBuilder`");
        timed("text/parse-double", "`parseDouble`", Decimals.class, "parseDouble")
                .target(3, 3)
                .naming(JDK, "`Double.parseDouble`");
        timed("text/ranges", "`equal` and `compare` of 4 to 32 bytes", Ranges.class, "run")
                .target(0.8, 0.8)
                .naming(JDK, "`Arrays`");
        timed("text/index-of", "Find the end of a line", Search.class, "indexOf")
                .naming(JDK, "`String.indexOf`");
        timed("text/echo", "Frame and echo a message of about 64 bytes", Echo.class, "run")
                .target(1, 1);
    }

    private void service() {
        rows.addAll(bytesHeld.values());
        Trial requests = new Latency.Requests();
        add(Row.trial("latency/p99", "A request's latency at p99", requests, NANOSECONDS, Latency.Requests.P99));
        add(Row.trial("latency/p99.99", "A request's latency at p99.99", requests, NANOSECONDS, Latency.Requests.P9999))
                .target(1, 1, NETTY)
                .headline();
        Trial day = new Day();
        add(Row.trial("day/peak", "A burst of load: peak memory", day, BYTES, Day.PEAK))
                .target(1, 1);
        add(Row.trial("day/after", "A burst of load: memory afterwards", day, BYTES, Day.AFTER))
                .target(1, 1)
                .headline();
        add(Row.trial("day/allocating", "A burst of load: allocating, at p99.99", day, NANOSECONDS, Day.ALLOCATING));
        add(Row.trial(
                        "day/filling",
                        "A burst of load: allocating and filling, at p99.99",
                        day,
                        NANOSECONDS,
                        Day.FILLING))
                .target(1, 1);
    }

    private Row timed(String id, String title, Class<? extends Prepared> type, String method, String... params) {
        return add(Row.timed(id, title, type, method, params));
    }

    private Row add(Row row) {
        rows.add(row);
        return row;
    }

    @FormatMethod
    private static String format(String format, Object... arguments) {
        return String.format(Locale.ROOT, format, arguments);
    }
}
