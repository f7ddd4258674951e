package io.offslice.bench.measure;

import io.offslice.bench.plan.Workload;
import io.offslice.bench.workload.Contender;
import io.offslice.bench.workload.NettyThreads;
import java.util.ArrayList;
import java.util.List;

/** The flags of the measured JVMs. */
public final class Flags {
    static final List<String> NATIVE = List.of("-Doffslice.native=true");

    private static final long HEAP_MIB = 1024;

    /** Workloads with fewer live longs than this get half the heap: touching it is a large part of a fork's time. */
    private static final long MANY_ELEMENTS = 500_000;

    private Flags() {}

    /** Returns flags that suit every JMH fork. */
    public static List<String> jmh() {
        return jmh(HEAP_MIB);
    }

    static List<String> jmh(Workload workload) {
        return jmh(workload.parameter("n") * workload.parameter("lists") < MANY_ELEMENTS ? HEAP_MIB / 2 : HEAP_MIB);
    }

    private static List<String> jmh(long heapMebibytes) {
        List<String> flags = heap(heapMebibytes, "-XX:+UseG1GC");
        flags.addAll(List.of(
                "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED",
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "-Dio.netty.noUnsafe=false",
                "-Dio.netty.tryReflectionSetAccessible=true",
                // On a small heap, the adaptive allocator would drop its thread caches.
                "-Dio.netty.allocator.lowMemory=false",
                // On two cores the default is 1, at which Arrays.parallelSort gives up its threads.
                "-Djava.util.concurrent.ForkJoinPool.common.parallelism="
                        + Runtime.getRuntime().availableProcessors(),
                "-Djmh.executor=CUSTOM",
                "-Djmh.executor.class=" + NettyThreads.class.getName()));
        if (Runtime.version().feature() >= 23) {
            flags.add("--sun-misc-unsafe-memory-access=allow");
        }
        return flags;
    }

    /**
     * Returns the memory that a contender gets for each byte of live elements. Boxed, those take 3.7 bytes under G1 and 4.6
     * under ZGC, which has no compressed references, and a collector wants nearly three times its live data.
     */
    static int memoryFactor(Contender contender) {
        return switch (contender) {
            case G1 -> 10;
            case ZGC -> 14;
            default -> 2;
        };
    }

    static List<String> latency(Contender contender, long liveBytes) {
        long boxed = Math.max(HEAP_MIB, memoryFactor(contender) * (liveBytes >> 20));
        return switch (contender) {
            // Nearly all that is allocated survives, so pauses are shortest with a small eden and no second copy.
            case G1 ->
                heap(
                        boxed,
                        "-XX:+UseG1GC",
                        "-XX:MaxGCPauseMillis=10",
                        "-XX:+UnlockExperimentalVMOptions",
                        "-XX:G1NewSizePercent=0",
                        "-XX:MaxTenuringThreshold=0");
            case ZGC ->
                Runtime.version().feature() >= 23
                        ? heap(boxed, "-XX:+UseZGC")
                        : heap(boxed, "-XX:+UseZGC", "-XX:+ZGenerational");
            default -> heap(HEAP_MIB, "-XX:+UseG1GC");
        };
    }

    private static List<String> heap(long mebibytes, String... collector) {
        List<String> flags =
                new ArrayList<>(List.of("-Xms" + mebibytes + "m", "-Xmx" + mebibytes + "m", "-XX:+AlwaysPreTouch"));
        if (isLinux()) {
            flags.add("-XX:+UseTransparentHugePages");
        }
        flags.addAll(List.of(collector));
        flags.add("--enable-native-access=ALL-UNNAMED");
        return flags;
    }

    static boolean isLinux() {
        return System.getProperty("os.name").equals("Linux");
    }
}
