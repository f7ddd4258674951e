package io.offslice.bench.journal;

import io.offslice.bench.harness.Initializer;
import io.offslice.bench.harness.Prepared;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Fills a new file with no executor, so its blocks and page faults are timed. Opening and closing are not. */
@Warmup(iterations = 2, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 100, timeUnit = TimeUnit.MILLISECONDS)
public abstract class JournalAppend extends Prepared {
    /** The mean length of a message. */
    @Param("100")
    public int n;

    private Filled file;

    @Initializer
    @Setup(Level.Invocation)
    public void createFile() throws IOException {
        file = new Filled(impl, n);
    }

    @Benchmark
    public long run() throws IOException {
        file.fill();
        return file.messages.poll() + file.messages.poll();
    }

    @TearDown(Level.Invocation)
    public void deleteFile() throws IOException {
        file.close();
    }

    public static class Offslice extends JournalAppend {}

    public static class Jdk extends JournalAppend {}

    public static class Chronicle extends JournalAppend {}
}
