package io.offslice.bench.text;

import io.offslice.ByteSlice;
import io.offslice.Bytes;
import org.openjdk.jmh.annotations.Benchmark;

/** Finds the end of a line of up to 80 bytes, with the rest of the buffer as the range to search. */
public abstract class Search extends TextBenchmark {
    Search() {
        super(random -> Records.letters(random, 0, 80));
    }

    public static class Offslice extends Search {
        private final ByteSlice text = ByteSlice.of(arena(), records.array);

        @Benchmark
        public long indexOf() {
            long sum = 0;
            for (int i = 0; i < Records.COUNT; i++) {
                sum += Bytes.indexOf(text, records.from(i), text.len(), Records.END);
            }
            return sum;
        }
    }

    public static class Jdk extends Search {
        @Benchmark
        public long indexOf() {
            long sum = 0;
            for (int i = 0; i < Records.COUNT; i++) {
                sum += records.string.indexOf(Records.END, records.from(i));
            }
            return sum;
        }
    }
}
