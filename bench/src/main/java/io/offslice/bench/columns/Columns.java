package io.offslice.bench.columns;

import static io.offslice.bench.plan.Entrant.OFFSLICE;

import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Row;
import io.offslice.bench.plan.TimedRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The rows and targets of sorts and scans. Figures are for one element. */
public final class Columns {
    private static final Entrant ARRAYS_SORT = Entrant.peer("`Arrays.sort`");
    private static final Entrant FASTUTIL = Entrant.peer("fastutil");
    private static final Entrant LOOP = Entrant.peer("A loop over an array");

    private Columns() {}

    public static Area area() {
        Area area = new Area("columns", 2048);
        addSorts(area);
        addPayloads(area);
        List<Row> scans =
                Scan.reductions().stream().map(scan -> add(area, scan)).toList();
        area.target("`sum`, `min` and `indexOf`, the worst", 0.9, 0.9, scans);
        add(area, Scan.fill());
        area.timed("compare-long", "`compare` of 30,000 `long`s", Scan.N)
                .effort(400, 5)
                .with(OFFSLICE, Scan::compare)
                .with(Entrant.peer("`Arrays.compare`"), Scan::arraysCompare);
        return area;
    }

    private static void addSorts(Area area) {
        List<Row> cells = new ArrayList<>();
        for (int mean : new int[] {10, 1000, 1_000_000}) {
            for (Shape shape : Shape.values()) {
                for (Element type : Element.values()) {
                    Sorts cell = new Sorts(type, shape, mean);
                    String id = "sort-" + nameOf(type) + "-" + nameOf(shape) + "-" + mean;
                    String title = String.format(Locale.ROOT, "Sort %,d `%s`s, %s", mean, nameOf(type), nameOf(shape));
                    cells.add(area.timed(id, title, cell.elements())
                            .effort(80, 7)
                            .with(OFFSLICE, cell::ours)
                            .with(ARRAYS_SORT, cell::jdk));
                }
            }
        }
        area.target("`sort()`, the mean of all types, shapes and sizes", 1.5, 1.5, cells)
                .mean()
                .headline();
        area.target("`sort()`, the worst type, shape and size", 0.7, 0.7, cells).headline();
    }

    private static void addPayloads(Area area) {
        Row argsort = payloadRow(area, "argsort", "`argsort` of 2,000,000 `long`s")
                .with(OFFSLICE, Payloads::argsort)
                .with(FASTUTIL, Payloads::radixSortIndirect);
        area.target("`argsort`", 2.5, 2.5, argsort);
        Row sortWith = payloadRow(area, "sortWith", "`sortWith` of 2,000,000 pairs of `long`s")
                .with(OFFSLICE, Payloads::sortWith)
                .with(FASTUTIL, Payloads::radixSortOfTwo);
        area.target("`sortWith`", 2.5, 2.5, sortWith);
        Row structs = payloadRow(area, "structs", "`sortStable(field)` of 2,000,000 structs of 32 bytes")
                .with(OFFSLICE, Payloads::structs)
                .with(Entrant.peer("`List.sort` on records"), Payloads::records);
        area.target("`sortStable(field)`", 4, 4, structs);
        payloadRow(area, "parallelSort", "`parallelSort` of 2,000,000 `long`s")
                .with(OFFSLICE, Payloads::parallelSort)
                .with(Entrant.peer("`Arrays.parallelSort`"), Payloads::arraysParallelSort);
    }

    private static TimedRow payloadRow(Area area, String id, String title) {
        return area.timed(id, title, Payloads.N).effort(600, 3);
    }

    private static Row add(Area area, Scan<?, ?> scan) {
        String type = nameOf(scan.type());
        return area.timed(scan.name() + "-" + type, "`" + scan.name() + "` of 30,000 `" + type + "`s", Scan.N)
                .effort(400, 5)
                .with(OFFSLICE, scan::ours)
                .with(LOOP, scan::loop);
    }

    private static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
