package io.offslice.bench.measure;

import io.offslice.bench.workload.Contender;
import io.offslice.bench.workload.NettyThreads;
import java.util.ArrayList;
import java.util.List;

/** The flags of the measured JVMs. */
public final class Flags {
    static final List<String> NATIVE = List.of("-Doffslice.native=true");

    /** With less heap than this, Netty takes itself to be short of memory and drops its thread caches. */
    private static final long HEAP_MIB = 1024;

    /** Boxed, the elements take four to five times their bytes. This leaves the collectors as much again to work in. */
    static final int BOXED_HEAP_FACTOR = 10;

    private Flags() {}

    /** Returns the flags of every JMH fork. */
    public static List<String> jmh() {
        List<String> flags = heap(HEAP_MIB, "-XX:+UseG1GC");
        flags.addAll(List.of(
                "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED",
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "-Dio.netty.noUnsafe=false",
                "-Dio.netty.tryReflectionSetAccessible=true",
                "-Djmh.executor=CUSTOM",
                "-Djmh.executor.class=" + NettyThreads.class.getName()));
        if (Runtime.version().feature() >= 23) {
            flags.add("--sun-misc-unsafe-memory-access=allow");
        }
        return flags;
    }

    static List<String> latency(Contender contender, long liveBytes) {
        long boxed = Math.max(HEAP_MIB, BOXED_HEAP_FACTOR * (liveBytes >> 20));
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
