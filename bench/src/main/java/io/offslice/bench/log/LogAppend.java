package io.offslice.bench.log;

import io.offslice.bench.harness.*;
import java.io.IOException;
import org.openjdk.jmh.annotations.*;

/** Grows a new file to 32 MiB. An operation is one struct. Opening, closing and deleting the file are not timed. */
public abstract class LogAppend extends Prepared {
    private static final int STRUCTS = 1 << 20;

    @Param("1")
    public int batch;

    private Scratch scratch;
    private Journal journal;

    @Initializer
    @Setup(Level.Invocation)
    public void createFile() throws IOException {
        scratch = Scratch.create();
        journal = Journal.open(impl, scratch.path(), batch, true);
    }

    @Benchmark
    @OperationsPerInvocation(STRUCTS)
    public long run() throws IOException {
        for (int i = 0; i < STRUCTS; i += batch) {
            journal.append(SEED + i);
        }
        return journal.poll() + journal.poll();
    }

    @TearDown(Level.Invocation)
    public void deleteFile() throws IOException {
        journal.close();
        scratch.close();
    }

    public static class Offslice extends LogAppend {}

    public static class Jdk extends LogAppend {}

    public static class Chronicle extends LogAppend {}
}
