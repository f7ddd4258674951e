package io.offslice.bench.text;

import io.offslice.ByteSlice;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.Prepared;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;

/** Finds the end of each line of a text. An operation is one line. */
public abstract class Search extends Prepared {
    /** Lines: more lengths than a branch predictor can learn by heart. */
    private static final int LINES = 4096;

    /** The mean length of a line, in bytes. */
    @Param("32")
    public int n;

    /** Takes the text, which is ASCII. */
    abstract void load(String text);

    abstract long endOfLine(long from);

    @Override
    protected void open() {
        Lengths lengths = new Lengths(n);
        load(Stream.generate(() -> "x".repeat(lengths.next() - 1) + "\n")
                .limit(LINES)
                .collect(Collectors.joining()));
    }

    @Benchmark
    @OperationsPerInvocation(LINES)
    public long run() {
        long digest = 0;
        long from = 0;
        for (int line = 0; line < LINES; line++) {
            from = endOfLine(from) + 1;
            digest += from;
        }
        return digest;
    }

    public static class Offslice extends Search {
        private final ByteSlice bytes = ByteSlice.nil(arena());

        @Override
        void load(String text) {
            bytes.appendUtf8(text);
        }

        @Override
        long endOfLine(long from) {
            return bytes.indexOf((byte) '\n', from);
        }
    }

    /** The JDK's search has vector instructions of its own, but only for strings. */
    public static class Jdk extends Search {
        private String string = "";

        @Override
        void load(String text) {
            string = text;
        }

        @Override
        long endOfLine(long from) {
            return string.indexOf('\n', (int) from);
        }
    }
}
