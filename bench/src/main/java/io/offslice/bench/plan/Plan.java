package io.offslice.bench.plan;

import static io.offslice.bench.workload.Contender.AGRONA;
import static io.offslice.bench.workload.Contender.ARRAY;
import static io.offslice.bench.workload.Contender.ARRAY_LIST;
import static io.offslice.bench.workload.Contender.CONFINED;
import static io.offslice.bench.workload.Contender.FASTUTIL;
import static io.offslice.bench.workload.Contender.FFM;
import static io.offslice.bench.workload.Contender.FRESH_HEADER;
import static io.offslice.bench.workload.Contender.G1;
import static io.offslice.bench.workload.Contender.GO;
import static io.offslice.bench.workload.Contender.NETTY_ADAPTIVE;
import static io.offslice.bench.workload.Contender.NETTY_POOLED;
import static io.offslice.bench.workload.Contender.OBJECTS;
import static io.offslice.bench.workload.Contender.OFFSLICE;
import static io.offslice.bench.workload.Contender.ZGC;

import io.offslice.bench.workload.Contender;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The suite. Each entrant of each workload costs a JVM, so a main size has every peer and its neighbours only those that
 * can decide a target.
 */
public final class Plan {
    /** The workloads of one table of raw figures. */
    public record Family(String title, List<Workload> workloads) {}

    /** Operations on this many elements take milliseconds. */
    private static final int LARGE = 500_000;

    private static final List<Contender> PEERS =
            List.of(ARRAY, ARRAY_LIST, FASTUTIL, AGRONA, NETTY_ADAPTIVE, NETTY_POOLED, FFM);
    private static final List<Contender> NETTY = List.of(NETTY_ADAPTIVE, NETTY_POOLED);

    private final List<Family> families = new ArrayList<>();
    private final List<Target> targets = new ArrayList<>();
    private final List<Workload> scaling = List.of(churn(10_000, 200), churn(10_000, 2_000), churn(100_000, 200));
    private final Workload latency =
            new Workload(Workload.LATENCY, "p99.99", Workload.LATENCY, Map.of(), true, List.of(OFFSLICE, G1, ZGC));

    public Plan() {
        growth();
        access();
        allocation();
        algorithms();
        pollution();
        families.add(new Family("Scaling", scaling));
        family("Latency", latency);
        target("Latency at p99.99", List.of(G1), 10, 10, latency);
    }

    public List<Family> families() {
        return Collections.unmodifiableList(families);
    }

    public List<Target> targets() {
        return Collections.unmodifiableList(targets);
    }

    /** Returns a base, then ten times its size, then ten times its number of live lists. */
    public List<Workload> scaling() {
        return scaling;
    }

    public Workload latency() {
        return latency;
    }

    public List<Workload> full() {
        return families.stream().flatMap(family -> family.workloads().stream()).toList();
    }

    /** Returns each target's main size, with only the peers that the target names. */
    public List<Workload> quick() {
        List<Workload> quick = new ArrayList<>();
        for (Workload workload : full()) {
            List<Contender> named = targets.stream()
                    .filter(target -> target.main().equals(workload))
                    .flatMap(target -> target.peers().stream())
                    .toList();
            if (!named.isEmpty()) {
                quick.add(workload.keeping(contender -> contender == headline(workload) || named.contains(contender)));
            }
        }
        return quick;
    }

    /** Returns the way of using the library that a workload's targets are about. */
    public static Contender headline(Workload workload) {
        return workload.contenders().getFirst();
    }

    private void growth() {
        List<Contender> peers = concat(PEERS, List.of(GO));
        List<Contender> all = concat(List.of(OFFSLICE, FRESH_HEADER), peers);
        List<Contender> near = List.of(OFFSLICE, ARRAY, FASTUTIL, NETTY_ADAPTIVE, NETTY_POOLED);
        List<Contender> nearWithList = concat(near, List.of(ARRAY_LIST));
        Workload[] small = sizes("grow", "Grow.grow", all, 16, nearWithList, 12, 24);
        Workload[] medium = sizes("grow", "Grow.grow", all, 1_000, near, 700, 1_500);
        Workload[] large = sizes("grow", "Grow.grow", all, 1_000_000, nearWithList, 700_000, 1_500_000);
        family("Grow from empty and release: short lists", small);
        family("Grow from empty and release: medium lists", medium);
        family("Grow from empty and release: long lists", large);
        target("Grow to 16", peers, 1.0, 1.2, small);
        target("Grow to 1,000", peers, 1.5, 2, medium);
        target("Grow to 1,000,000", peers, 1.3, 2, large);
        target("Grow to 1,000,000", List.of(ARRAY_LIST), 10, 20, large);
    }

    private void access() {
        byIndex("Append into spare capacity", "append", FASTUTIL, 0.8, 1.0);
        byIndex("Scan by index", "scan", ARRAY, 0.9, 0.9, 1_000_000);
        byIndex("Fill by index", "fill", ARRAY, 0.9, 0.9);

        Workload[] copies = {
            copy("4 KiB", 4 << 10, List.of(OFFSLICE, ARRAY, AGRONA, NETTY_ADAPTIVE, FFM)),
            copy("64 KiB", 64 << 10, List.of(OFFSLICE, ARRAY)),
            copy("4 MiB", 4 << 20, List.of(OFFSLICE, ARRAY))
        };
        family("Bulk copy", copies);
        target("Bulk copy of 4 KiB", List.of(ARRAY), 0.9, 0.9, copies);

        byIndex("Random read", "read", AGRONA, 1.0, 1.0, 1_000_000);
    }

    private void byIndex(String title, String method, Contender peer, double inDefault, double inNative, int... far) {
        int[] neighbours =
                IntStream.concat(IntStream.of(700, 1_500), IntStream.of(far)).toArray();
        Workload[] workloads = sizes(
                method,
                "Access." + method,
                concat(List.of(OFFSLICE), PEERS),
                1_000,
                List.of(OFFSLICE, peer),
                neighbours);
        family(title, workloads);
        target(title, List.of(peer), inDefault, inNative, workloads);
    }

    private void allocation() {
        makeAndRelease("one thread", "make", "Make.oneThread", List.of(CONFINED, ARRAY, FFM));
        makeAndRelease("two threads", "make-two", "Make.twoThreads", List.of());
        makeAndRelease("across threads", "make-across", "HandOver.acrossThreads", List.of());
    }

    private void makeAndRelease(String threads, String name, String benchmark, List<Contender> others) {
        List<Contender> contenders = concat(List.of(OFFSLICE), NETTY);
        // Two busy threads can leave the JIT no core of its own.
        boolean slow = !benchmark.endsWith("oneThread");
        Workload[] workloads = {
            new Workload(name, "256 B", benchmark, Map.of("n", "256"), slow, concat(contenders, others)),
            new Workload(name, "64 B", benchmark, Map.of("n", "64"), slow, contenders),
            new Workload(name, "1 KiB", benchmark, Map.of("n", "1024"), slow, contenders)
        };
        family("Make and release, " + threads, workloads);
        target("Make 256 B, " + threads, NETTY, 1.5, 1.5, workloads);
    }

    private void algorithms() {
        List<Contender> confined = List.of(CONFINED, ARRAY);
        Workload[] sorts = sizes("sort", "Algorithms.sort", confined, 1_000_000, confined, 700_000, 1_500_000);
        family("Sort", sorts);
        target("Sort 1,000,000", List.of(ARRAY), 1.0, 1.0, sorts);
        family(
                "Bulk methods and struct fields",
                sized("parallelSort", "Algorithms.parallelSort", 1_000_000, List.of(OFFSLICE, ARRAY)),
                sized("indexOf", "Algorithms.indexOf", 1_000, confined),
                sized("bulk-fill", "Algorithms.fill", 1_000, confined),
                sized("compare", "Algorithms.compare", 1_000, confined),
                sized("fields", "Fields.fields", 1_000, List.of(OFFSLICE, FFM, OBJECTS)));
    }

    private void pollution() {
        family(
                "With a polluted profile",
                polluted("grow", "Grow.grow", List.of(OFFSLICE, ARRAY, FASTUTIL)),
                polluted("append", "Access.append", List.of(OFFSLICE, FASTUTIL)),
                polluted("scan", "Access.scan", List.of(OFFSLICE, ARRAY, FFM)),
                polluted("read", "Access.read", List.of(OFFSLICE, AGRONA)));
    }

    private void family(String title, Workload... workloads) {
        families.add(new Family(title, List.of(workloads)));
    }

    private void target(String title, List<Contender> peers, double inDefault, double inNative, Workload... workloads) {
        targets.add(new Target(title, peers, inDefault, inNative, List.of(workloads)));
    }

    private static Workload[] sizes(
            String name, String benchmark, List<Contender> all, int main, List<Contender> few, int... neighbours) {
        return Stream.concat(
                        Stream.of(sized(name, benchmark, main, all)),
                        IntStream.of(neighbours).mapToObj(n -> sized(name, benchmark, n, few)))
                .toArray(Workload[]::new);
    }

    private static Workload sized(String name, String benchmark, int n, List<Contender> contenders) {
        boolean slow = n >= LARGE && !benchmark.startsWith("Access.");
        return new Workload(name, grouped(n), benchmark, Map.of("n", "" + n), slow, contenders);
    }

    private static Workload copy(String size, int bytes, List<Contender> contenders) {
        return new Workload("copy", size, "Copy.copy", Map.of("n", "" + bytes / Long.BYTES), false, contenders);
    }

    private static Workload polluted(String name, String benchmark, List<Contender> contenders) {
        return new Workload(
                "polluted-" + name, "1,000", benchmark, Map.of("n", "1000", "polluted", "true"), true, contenders);
    }

    private static Workload churn(int lists, int n) {
        Map<String, String> parameters = Map.of("n", "" + n, "lists", "" + lists);
        return new Workload(
                "scale",
                grouped(lists) + " × " + grouped(n),
                "Churn.churn",
                parameters,
                false,
                List.of(OFFSLICE, FASTUTIL));
    }

    private static String grouped(int n) {
        return String.format(Locale.ROOT, "%,d", n);
    }

    private static List<Contender> concat(List<Contender> first, List<Contender> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
