package io.offslice.bench;

import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.NettyThreads;
import java.util.List;
import java.util.stream.Stream;

/** The flags of the measured JVMs. */
final class Flags {
    /** Every implementation gets these. None of them gives a library access to anything. */
    private static final List<String> COMMON = List.of(
            // JDK 22 does not know the option for Unsafe, and only Linux has transparent huge pages.
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-Xms512m",
            "-Xmx512m",
            "-XX:+AlwaysPreTouch",
            "-XX:+UseTransparentHugePages",
            "-XX:+UseG1GC",
            // The heap is small so that it is quick to touch. These two keep that from handicapping Netty.
            "-XX:MaxDirectMemorySize=8g",
            "-Dio.netty.allocator.lowMemory=false",
            "-XX:-UsePerfData",
            "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=dontinline,io.offslice.bench.*::*Loop",
            "-Djmh.executor=CUSTOM",
            "-Djmh.executor.class=" + NettyThreads.class.getName());

    private Flags() {}

    /** Returns all flags of a JVM. Where two conflict, the later one wins. */
    static List<String> of(Implementation implementation, List<String> ofWorkload) {
        List<String> name = List.of("-Doffslice.bench.impl=" + implementation);
        return Stream.of(COMMON, ofWorkload, implementation.flags(), name)
                .flatMap(List::stream)
                .toList();
    }
}
