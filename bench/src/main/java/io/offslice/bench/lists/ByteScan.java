package io.offslice.bench.lists;

import io.offslice.ByteSlice;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.Prepared;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;

/** The sum of {@link Scan}, read from bytes with {@code getLong}. The JVM's preparation has caught its index errors. */
public abstract class ByteScan extends Prepared {
    public static class Offslice extends ByteScan {
        private final ByteSlice bytes = ByteSlice.nil(arena());
        private final Lengths lengths = new Lengths(Scan.N);

        @Override
        protected void open() {
            LongStream.range(SEED, SEED + Lengths.longest(Scan.N)).forEach(bytes::appendLong);
        }

        @Benchmark
        public long scan() {
            return scanLoop(bytes, lengths.next());
        }

        private static long scanLoop(ByteSlice all, int length) {
            long sum = 0;
            for (long at = 0, end = (long) length * Long.BYTES; at < end; at += Long.BYTES) {
                sum += all.getLong(at);
            }
            return sum;
        }
    }
}
