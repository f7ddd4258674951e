package io.offslice.bench.log;

import io.offslice.bench.harness.Initializer;
import io.offslice.bench.harness.Prepared;
import io.offslice.bench.harness.Scratch;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Grows a new file to 32 MiB. An operation is one struct. Opening, closing and deleting the file are not timed. */
@Warmup(iterations = 2, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 100, timeUnit = TimeUnit.MILLISECONDS)
public abstract class LogAppend extends Prepared {
    private static final int STRUCTS = 1 << 20;

    @Param("1")
    public int batch;

    private Scratch scratch;
    private TickFile ticks;

    @Initializer
    @Setup(Level.Invocation)
    public void createFile() throws IOException {
        scratch = Scratch.create();
        ticks = TickFile.open(impl, scratch.path(), batch, true);
    }

    @Benchmark
    @OperationsPerInvocation(STRUCTS)
    public long run() throws IOException {
        for (int i = 0; i < STRUCTS; i += batch) {
            ticks.append(SEED + i);
        }
        return ticks.poll() + ticks.poll();
    }

    @TearDown(Level.Invocation)
    public void deleteFile() throws IOException {
        ticks.close();
        scratch.close();
    }

    public static class Offslice extends LogAppend {}

    public static class Jdk extends LogAppend {}

    public static class Chronicle extends LogAppend {}
}
