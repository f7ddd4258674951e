package io.offslice.bench.workload;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.infra.Blackhole;

/** Makes a block of about {@code n} bytes and releases it on the same thread. */
public class Make extends Metered {
    @Param("128")
    public int n;

    private Blocks blocks;
    private Lengths lengths;

    @Setup
    public void open(Allocators allocators) {
        blocks = contender == Contender.ARRAY ? new Blocks.OnHeap() : allocators.portable(contender, 0);
        lengths = new Lengths(n);
    }

    @Benchmark
    public byte oneThread(Blackhole sink) {
        return blocks.cycle(lengths.next(), (byte) ++seed, sink);
    }

    @Benchmark
    @Threads(2)
    public byte twoThreads(Blackhole sink) {
        return blocks.cycle(lengths.next(), (byte) ++seed, sink);
    }
}
