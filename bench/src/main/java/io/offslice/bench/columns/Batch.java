package io.offslice.bench.columns;

import io.offslice.bench.plan.Work;
import java.util.function.LongSupplier;

/** A {@link Work} made of its three steps. */
record Batch(Runnable restore, LongSupplier timed, Runnable release) implements Work {
    @Override
    public void prepare() {
        restore.run();
    }

    @Override
    public long run() {
        return timed.getAsLong();
    }

    @Override
    public void close() {
        release.run();
    }
}
