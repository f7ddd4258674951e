package io.offslice.bench.maps;

import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Row;
import io.offslice.bench.plan.TimedRow;
import io.offslice.bench.plan.TrialRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The rows and targets of the maps. */
public final class Maps {
    /** Operations in a batch. */
    static final int BATCH = 2048;

    private static final int[] SIZES = {1000, 100_000, 10_000_000};

    private Maps() {}

    public static Area area() {
        Area area = new Area("maps", 3072);
        longKeys(area);
        growth(area);
        byteKeys(area);
        stations(area);
        return area;
    }

    private static void longKeys(Area area) {
        for (int size : SIZES) {
            List<LongMapWork> works = LongKeyed.ENTRANTS.stream()
                    .map(entrant -> new LongMapWork(entrant, size))
                    .toList();
            for (LongMapWork.Kind kind : LongMapWork.Kind.values()) {
                String name = kind.name().toLowerCase(Locale.ROOT);
                TimedRow row = area.timed(name + "-" + size, kind.title + among(size), BATCH)
                        .effort(300, 9);
                works.forEach(work -> row.with(work.entrant, () -> work.open(kind)));
                double goal = size == SIZES[SIZES.length - 1] ? 1 : 0.8;
                if (kind != LongMapWork.Kind.CHAIN) {
                    area.target("`LongMap` " + name + among(size), goal, goal, row);
                }
            }
        }
    }

    private static void growth(Area area) {
        TrialRow row = area.trial("growth", "Put 10,000,000 keys into an empty map", Growth.SLOWEST, Growth.PEAK);
        for (Entrant entrant : LongKeyed.ENTRANTS) {
            row.with(entrant, (smoke, figures) -> Growth.run(entrant, smoke, figures), "-Xms1g", "-Xmx1g");
        }
        area.target("`LongMap`: the slowest put on the way to 10,000,000", 20, 20, row);
        area.target("`LongMap`: peak memory on that way", 1, 1, row).on(Growth.PEAK);
    }

    private static void byteKeys(Area area) {
        List<Row> rows = new ArrayList<>();
        for (int size : SIZES) {
            rows.add(area.timed("bytes-" + size, "Look up 4 to 32 bytes of a buffer" + among(size), BATCH)
                    .with(Entrant.OFFSLICE, () -> new ByteKeys.Ours(size))
                    .with(Entrant.peer("`HashMap<String, Long>`"), () -> new ByteKeys.Strings(size)));
        }
        area.target("`BytesMap` look-ups", 2, 2, rows);
    }

    private static void stations(Area area) {
        Entrant tuned = Entrant.limit("Tuned loop on a `MemorySegment`");
        Row row = area.timed("stations", "The stations example, for each of 10,000,000 lines", StationsWork.LINES)
                .effort(500, 2)
                .with(Entrant.OFFSLICE, () -> new StationsWork(StationsWork::ours))
                .with(Entrant.peer("`BufferedReader` and `HashMap`"), () -> new StationsWork(StationsWork::plain))
                .with(tuned, () -> new StationsWork(TunedStations::summarise));
        area.target("`stations` beside plain Java", 6, 6, row);
        area.target("`stations` beside a tuned loop", 0.7, 0.7, row).beside(tuned);
    }

    private static String among(int size) {
        return String.format(Locale.ROOT, ", %,d entries", size);
    }
}
