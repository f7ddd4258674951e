package io.offslice.bench.lists;

import io.offslice.LongSlice;
import io.offslice.SliceLog;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.Prepared;
import io.offslice.bench.harness.Scratch;
import io.offslice.bench.prepare.Preparation;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Sums or sets the first 1,000 or so longs of a list, by index, which is one operation. */
@SuppressWarnings("NonApiType") // Each loop uses the concrete class, as code that cares for speed does.
public abstract class Scan extends Prepared {
    public static final int N = 1000;

    /** Whether unrelated code has caught errors from the JDK's check of a {@code long} index, which no peer calls. */
    @Param("false")
    public boolean foreignErrors;

    final long[] values = LongStream.range(SEED, SEED + Lengths.longest(N)).toArray();
    private final Lengths lengths = new Lengths(N);

    abstract long scanLoop(int length);

    /** Returns the last element that it set. */
    abstract long fillLoop(int length, long value);

    @Override
    protected void prepareJvm() {
        if (foreignErrors) {
            Preparation.catchForeignIndexErrors();
        }
        super.prepareJvm();
    }

    @Benchmark
    public long scan() {
        return scanLoop(lengths.next());
    }

    @Benchmark
    public long fill() {
        int length = lengths.next();
        return fillLoop(length, SEED - length);
    }

    public static class Offslice extends Scan {
        private final LongSlice list = LongSlice.of(arena(), values);

        /** Whether the list is a read-only view of a log. */
        @Param("false")
        public boolean inLog;

        @Override
        protected void open() throws IOException {
            if (inLog) {
                try (Scratch scratch = Scratch.create();
                        SliceLog log = SliceLog.open(scratch.path().resolve("longs"), list)) {
                    log.view(list, 0, log.append(list));
                }
            }
        }

        @Override
        long scanLoop(int length) {
            LongSlice all = list;
            long sum = 0;
            for (long i = 0; i < length; i++) {
                sum += all.get(i);
            }
            return sum;
        }

        @Override
        long fillLoop(int length, long value) {
            LongSlice all = list;
            for (long i = 0; i < length; i++) {
                all.set(i, value);
            }
            return all.get(length - 1);
        }
    }

    public static class PlainArray extends Scan {
        private final long[] list = values;

        @Override
        long scanLoop(int length) {
            long[] all = list;
            long sum = 0;
            for (int i = 0; i < length; i++) {
                sum += all[i];
            }
            return sum;
        }

        @Override
        long fillLoop(int length, long value) {
            long[] all = list;
            for (int i = 0; i < length; i++) {
                all[i] = value;
            }
            return all[length - 1];
        }
    }

    public static class BoxedList extends Scan {
        private final ArrayList<Long> list = new ArrayList<>(LongArrayList.wrap(values));

        @Override
        long scanLoop(int length) {
            ArrayList<Long> all = list;
            long sum = 0;
            for (int i = 0; i < length; i++) {
                sum += all.get(i);
            }
            return sum;
        }

        @Override
        long fillLoop(int length, long value) {
            ArrayList<Long> all = list;
            for (int i = 0; i < length; i++) {
                all.set(i, value);
            }
            return all.get(length - 1);
        }
    }
}
