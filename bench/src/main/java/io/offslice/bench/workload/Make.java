package io.offslice.bench.workload;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Threads;

/** Each of two threads makes a block of about {@code n} bytes and releases it. */
public class Make extends Metered {
    @Param("128")
    public int n;

    private final Sink sink = new Sink();
    private byte stamp;
    private Blocks blocks;
    private Lengths lengths;

    @Setup
    public void open(Allocators allocators) {
        blocks = allocators.portable(contender);
        lengths = new Lengths(n);
    }

    @Benchmark
    @Threads(2)
    public byte twoThreads() {
        return blocks.cycle(lengths.next(), ++stamp, sink);
    }
}
