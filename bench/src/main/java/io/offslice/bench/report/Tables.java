package io.offslice.bench.report;

import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Plan;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Target;
import io.offslice.bench.plan.Workload;
import io.offslice.bench.workload.Contender;
import io.offslice.bench.workload.Latency;
import io.offslice.bench.workload.Meter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The results of one JDK, as Markdown. What was not measured is left out. */
public final class Tables {
    /** A figure is marked as unsteady when its quartiles lie further apart than this fraction of it. */
    private static final double UNSTEADY = 0.10;

    private static final List<Boolean> MODES = List.of(false, true);
    private static final List<String> PERCENTILES = List.of("50", "99", "99.9", "99.99", "100");

    private final Plan plan;
    private final Results results;

    public Tables(Plan plan, Results results) {
        this.plan = plan;
        this.results = results;
    }

    /** Returns the ratios and the garbage, without the raw figures. */
    public String summary() {
        return targets() + ratios() + garbage();
    }

    String section() {
        StringBuilder raw = new StringBuilder();
        plan.families().stream()
                .filter(family -> !family.workloads().getFirst().isLatency())
                .forEach(family -> raw.append(raw(family)));
        return "## Results on JDK " + results.fact("jdk") + "\n\n"
                + results.fact("machine") + " Command: `" + results.fact("command") + "`.\n"
                + results.fact("effort") + "\n\n"
                + targets() + garbage() + latency() + scaling()
                + folded("Every ratio", ratios())
                + folded("Every contender: nanoseconds and heap bytes per operation", raw.toString())
                + folded("JVM flags", flags());
    }

    private static String folded(String summary, String body) {
        return "<details>\n<summary>" + summary + "</summary>\n\n" + body + "</details>\n\n";
    }

    private String flags() {
        return "- JMH forks, with half the heap below 500,000 live elements: `%s`\n- Latency, offslice: `%s`\n- Latency, G1: `%s`\n- Latency, ZGC: `%s`\n- Native mode adds `%s`\n\n"
                .formatted(Stream.of("jmh", "OFFSLICE", "G1", "ZGC", "native")
                        .map(name -> results.fact("flags." + name))
                        .toArray());
    }

    private String targets() {
        List<List<String>> rows = new ArrayList<>();
        for (Target target : plan.targets()) {
            for (boolean nativeMode : MODES) {
                double goal = target.goal(nativeMode);
                String worst = Ratio.worstNeighbour(results, target, nativeMode)
                        .map(ratio -> ratio.text() + " at " + ratio.workload().size() + ", " + ratio.verdict(goal))
                        .orElse(Text.MISSING);
                Ratio.main(results, target, nativeMode)
                        .ifPresent(ratio -> rows.add(List.of(
                                target.title(),
                                ratio.peer().label() + (target.peers().size() > 1 ? " (fastest)" : ""),
                                nativeMode ? "native" : "default",
                                ratio.text(),
                                Double.toString(goal),
                                ratio.verdict(goal),
                                worst)));
            }
        }
        return Text.table(
                "### Targets\n\nA ratio is offslice's speed over the peer's: above 1, offslice is faster.",
                List.of("Work", "Peer", "Mode", "Ratio", "Target", "Verdict", "Worst neighbouring size"),
                rows);
    }

    private String ratios() {
        List<List<String>> rows = new ArrayList<>();
        for (Workload workload : plan.full()) {
            for (Contender ours :
                    workload.contenders().stream().filter(Contender::isOurs).toList()) {
                for (Contender peer : compared(workload)) {
                    List<String> cells = MODES.stream()
                            .map(mode -> Ratio.of(results, workload, new Entrant(ours, mode), List.of(peer))
                                    .map(Ratio::text)
                                    .orElse(Text.MISSING))
                            .toList();
                    if (!cells.stream().allMatch(Text.MISSING::equals)) {
                        rows.add(List.of(workload.id(), ours.label(), peer.label(), cells.getFirst(), cells.getLast()));
                    }
                }
            }
        }
        return Text.table(
                "### Speed over each peer that a target names, and over the fastest",
                List.of("Workload", "Ours", "Peer", "Default", "Native"),
                rows);
    }

    /** Returns the fastest peer of a workload, and those of the targets on its benchmark. */
    private List<Contender> compared(Workload workload) {
        Stream<List<Contender>> named = plan.targets().stream()
                .filter(target -> target.main().benchmark().equals(workload.benchmark()))
                .map(Target::peers);
        Entrant ours = new Entrant(Plan.headline(workload), false);
        return Stream.concat(named, Stream.of(workload.peers()))
                .flatMap(peers -> Ratio.of(results, workload, ours, peers).stream())
                .map(Ratio::peer)
                .distinct()
                .toList();
    }

    private String garbage() {
        List<List<String>> rows = new ArrayList<>();
        for (Workload workload : plan.full()) {
            for (Entrant entrant : workload.entrants()) {
                double bytes = results.median(workload, entrant, Meter.HEAP);
                if (entrant.contender().isOurs() && Math.round(bytes) > 0) {
                    rows.add(List.of(workload.id(), entrant.label(), Text.whole(bytes)));
                }
            }
        }
        String heading = "### Garbage\n\noffslice allocated 0 heap bytes per operation in every workload measured";
        return rows.isEmpty()
                ? heading + ".\n\n"
                : Text.table(heading + " but these.", List.of("Workload", "Contender", "Heap bytes"), rows);
    }

    private String latency() {
        Workload workload = plan.latency();
        List<String> header = new ArrayList<>(List.of("Contender"));
        PERCENTILES.forEach(percentile -> header.add(percentile.equals("100") ? "Max" : "p" + percentile));
        header.addAll(List.of("Requests", "Collections", "Heap bytes per request"));
        List<List<String>> rows = new ArrayList<>();
        for (Entrant entrant : measured(List.of(workload))) {
            List<String> row = new ArrayList<>(List.of(entrant.label()));
            PERCENTILES.forEach(
                    percentile -> row.add(Text.duration(results.median(workload, entrant, "p" + percentile))));
            Stream.of(Latency.SAMPLES, Latency.COLLECTIONS, Meter.HEAP)
                    .forEach(figure -> row.add(Text.whole(results.median(workload, entrant, figure))));
            rows.add(row);
        }
        return Text.table("### Latency", header, rows);
    }

    private String scaling() {
        List<List<String>> rows = new ArrayList<>();
        for (Entrant entrant : measured(plan.scaling())) {
            for (Workload workload : plan.scaling()) {
                rows.add(List.of(
                        entrant.label(),
                        workload.size(),
                        Text.number(results.median(workload, entrant, workload.figure()) / workload.parameter("n")),
                        Text.number(results.median(workload, entrant, Meter.FOOTPRINT))));
            }
        }
        return Text.table(
                "### Scaling",
                List.of("Contender", "Lists × mean length", "ns per element", "Reserved bytes per element byte"),
                rows);
    }

    private String raw(Plan.Family family) {
        List<Workload> workloads = family.workloads().stream()
                .filter(workload -> !measured(List.of(workload)).isEmpty())
                .toList();
        List<String> header = Stream.concat(
                        Stream.of("Contender"), workloads.stream().map(Workload::id))
                .toList();
        List<List<String>> rows = measured(workloads).stream()
                .map(entrant -> Stream.concat(
                                Stream.of(entrant.label()), workloads.stream().map(workload -> cell(workload, entrant)))
                        .toList())
                .toList();
        return Text.table("### " + family.title(), header, rows);
    }

    private String cell(Workload workload, Entrant entrant) {
        if (!results.has(workload, entrant)) {
            return Text.MISSING;
        }
        return Text.number(results.median(workload, entrant, workload.figure())) + " ns"
                + (results.spread(workload, entrant) > UNSTEADY ? "†" : "") + ", "
                + Text.whole(results.median(workload, entrant, Meter.HEAP)) + " B";
    }

    private List<Entrant> measured(List<Workload> workloads) {
        return workloads.stream()
                .flatMap(workload -> workload.entrants().stream().filter(entrant -> results.has(workload, entrant)))
                .distinct()
                .toList();
    }
}
