package io.offslice.bench.journal;

import io.offslice.bench.harness.Delays;
import io.offslice.bench.harness.Initializer;
import io.offslice.bench.harness.Prepared;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Goes back to the start of a file that is in the page cache, and reads the stamp of each message. */
public abstract class JournalRead extends Prepared {
    /** The mean length of a message. */
    @Param("100")
    public int n;

    private Filled file;

    @Initializer
    @Override
    protected void open() throws IOException {
        file = new Filled(impl, n);
        file.fill();
    }

    @Benchmark
    public long run() throws IOException {
        Messages messages = file.messages;
        messages.rewind();
        long sum = 0;
        for (long stamp = messages.poll(); stamp != Delays.NOTHING; stamp = messages.poll()) {
            sum += stamp;
        }
        return sum;
    }

    @Override
    protected void close() throws IOException {
        file.close();
    }

    public static class Offslice extends JournalRead {}

    public static class Jdk extends JournalRead {}

    public static class Chronicle extends JournalRead {}
}
