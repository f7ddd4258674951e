package io.offslice.bench.measure;

import io.offslice.bench.plan.Mode;
import io.offslice.bench.workload.NettyThreads;
import java.util.ArrayList;
import java.util.List;

/** The flags of the measured JVMs. */
public final class Flags {
    private Flags() {}

    /** Returns the flags that every measured JVM starts from. The collector is G1 unless a later flag turns it off. */
    public static List<String> of(int heapMebibytes, Mode mode) {
        List<String> flags = new ArrayList<>(List.of(
                "-Xms" + heapMebibytes + "m",
                "-Xmx" + heapMebibytes + "m",
                "-XX:+AlwaysPreTouch",
                "-XX:+UseG1GC",
                "--enable-native-access=ALL-UNNAMED",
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
        if (Machine.isLinux()) {
            flags.add("-XX:+UseTransparentHugePages");
        }
        if (Runtime.version().feature() >= 23) {
            flags.add("--sun-misc-unsafe-memory-access=allow");
        }
        if (mode == Mode.NATIVE) {
            flags.add("-Doffslice.native=true");
        }
        return flags;
    }
}
