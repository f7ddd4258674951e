package io.offslice.bench.measure;

import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Figure;
import io.offslice.bench.plan.Mode;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Row;
import io.offslice.bench.plan.TimedRow;
import io.offslice.bench.plan.TrialRow;
import io.offslice.bench.wear.Wear;
import io.offslice.bench.workload.NettyThreads;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** What a JVM that {@link Forks} starts does: it is worn, measures, and leaves its samples in a file. */
public final class Child {
    static final String TIMED = "timed";
    static final String TRIAL = "trial";

    private final List<Area> areas;
    private final Mode mode;
    private final boolean smoke;
    private final Path file;
    private final Results results = new Results();

    private Child(List<Area> areas, List<String> arguments) {
        this.areas = areas;
        mode = Mode.valueOf(arguments.get(0));
        smoke = Boolean.parseBoolean(arguments.get(1));
        file = Path.of(arguments.get(2));
    }

    /** Takes the mode, whether it is a smoke run, the file, and then "timed ROW..." or "trial ROW ENTRANT". */
    public static void run(List<Area> areas, List<String> arguments) throws Exception {
        Child child = new Child(areas, arguments);
        List<String> rest = arguments.subList(4, arguments.size());
        Callable<Void> task = () -> {
            Wear.all();
            if (arguments.get(3).equals(TIMED)) {
                child.time(rest);
            } else {
                child.trial((TrialRow) child.row(rest.get(0)), Integer.parseInt(rest.get(1)));
            }
            return null;
        };
        try (NettyThreads thread = new NettyThreads(1, "measured")) {
            thread.submit(task).get();
        }
    }

    static Path digestFile(Path samples) {
        return Path.of(samples + ".digest");
    }

    private void time(List<String> ids) throws Exception {
        for (String id : ids) {
            SideBySide.measure((TimedRow) row(id), mode, smoke, results);
            // One row's dead data is not the next one's to collect.
            System.gc();
        }
        results.save(file);
    }

    private void trial(TrialRow row, int index) throws Exception {
        Entrant entrant = row.entrants().get(index);
        long digest =
                row.trial(entrant).run(smoke, (figure, sample) -> results.add(row, mode, entrant, figure, sample));
        for (Figure figure : row.figures()) {
            if (results.samples(row, mode, entrant, figure).length == 0) {
                throw new IllegalStateException(entrant.label() + " gave no " + figure.name() + " in " + row.id());
            }
        }
        results.save(file);
        Files.writeString(digestFile(file), Long.toString(digest));
    }

    private Row row(String id) {
        return areas.stream()
                .flatMap(area -> area.rows().stream())
                .filter(row -> row.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
