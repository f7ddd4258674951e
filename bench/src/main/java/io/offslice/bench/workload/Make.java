package io.offslice.bench.workload;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.infra.Blackhole;

/** Makes a block of {@code n} bytes and releases it on the same thread. */
public class Make extends Metered {
    @Param("256")
    public int n;

    private Blocks blocks;

    @Setup
    public void open(Allocators allocators) {
        blocks = switch (contender) {
            case ARRAY -> new Blocks.OnHeap();
            case FFM -> new Blocks.Segments();
            default -> allocators.portable(contender, 0);
        };
    }

    @Benchmark
    public byte oneThread(Blackhole sink) {
        return blocks.cycle(n, (byte) ++seed, sink);
    }

    @Benchmark
    @Threads(2)
    public byte twoThreads(Blackhole sink) {
        return blocks.cycle(n, (byte) ++seed, sink);
    }
}
