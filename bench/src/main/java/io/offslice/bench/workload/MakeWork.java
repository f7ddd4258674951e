package io.offslice.bench.workload;

import io.offslice.bench.plan.Work;

/** One contender makes blocks whose size in bytes varies about a mean, and releases each on the same thread. */
final class MakeWork implements Work {
    private final Allocators allocators = new Allocators();
    private final Sink sink = new Sink();
    private final Blocks blocks;
    private final Lengths lengths;
    private final int batch;

    MakeWork(Contender contender, int mean) {
        blocks = contender == Contender.ARRAY ? new Blocks.OnHeap() : allocators.portable(contender);
        lengths = new Lengths(mean);
        batch = Lengths.batch(mean);
    }

    @Override
    public long run() {
        long sum = 0;
        for (int i = 0; i < batch; i++) {
            sum += blocks.cycle(lengths.next(), (byte) i, sink);
        }
        return sum;
    }

    @Override
    public void close() {
        allocators.close();
    }
}
