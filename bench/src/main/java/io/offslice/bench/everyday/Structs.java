package io.offslice.bench.everyday;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import io.offslice.StructField;
import io.offslice.StructSlice;
import java.lang.foreign.MemoryLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;

/** Works on lists of trades, which are structs of four fields in a slice, and records in an {@code ArrayList}. */
public abstract class Structs extends Everyday {
    private static final int VENUE_ID = 3;

    /** Grows a list from nothing, with a trade for each of the first so many times, and returns its length. */
    abstract long grow(long[] times, int length);

    @Benchmark
    public long append() {
        long[] times = arrays[next()];
        return grow(times, times.length);
    }

    @Benchmark
    public long appendFew() {
        return grow(arrays[0], shortLengths.next());
    }

    public static class Offslice extends Structs {
        private static final MemoryLayout TRADE = MemoryLayout.structLayout(
                JAVA_LONG.withName("time"),
                JAVA_DOUBLE.withName("price"),
                JAVA_INT.withName("size"),
                JAVA_INT.withName("venue"));
        private static final StructField.OfLong TIME = StructField.ofLong(TRADE, "time");
        private static final StructField.OfDouble PRICE = StructField.ofDouble(TRADE, "price");
        private static final StructField.OfInt SIZE = StructField.ofInt(TRADE, "size");
        private static final StructField.OfInt VENUE = StructField.ofInt(TRADE, "venue");

        private final StructSlice[] lists =
                each(arrays, times -> fill(StructSlice.nil(arena(), TRADE), times, times.length), StructSlice[]::new);
        private final StructSlice work = StructSlice.nil(arena(), TRADE);

        private static StructSlice fill(StructSlice trades, long[] times, int length) {
            for (int i = 0; i < length; i++) {
                long row = trades.appendZero();
                TIME.set(trades, row, times[i]);
                PRICE.set(trades, row, times[i] * 0.5);
                SIZE.set(trades, row, (int) times[i]);
                VENUE.set(trades, row, VENUE_ID);
            }
            return trades;
        }

        @Override
        long grow(long[] times, int length) {
            return fill(work.release(), times, length).len();
        }

        @Benchmark
        public long scan() {
            StructSlice trades = lists[next()];
            long sum = 0;
            for (long i = 0; i < trades.len(); i++) {
                sum += TIME.get(trades, i) * SIZE.get(trades, i);
            }
            return sum;
        }

        @Benchmark
        public long sort() {
            work.reslice(0, 0).appendAll(lists[next()]);
            return TIME.get(work.sortFunc((x, i, y, j) -> Double.compare(PRICE.get(x, i), PRICE.get(y, j))), 0);
        }

        @Benchmark
        public long filter() {
            work.reslice(0, 0).appendAll(lists[next()]);
            return work.deleteFunc((trades, i) -> (SIZE.get(trades, i) & 7) == 0)
                    .len();
        }
    }

    @SuppressWarnings("NonApiType") // The concrete class is what is measured.
    public static class BoxedList extends Structs {
        private record Trade(long time, double price, int size, int venue) {}

        private final List<ArrayList<Trade>> lists =
                Arrays.stream(arrays).map(times -> listOf(times, times.length)).toList();

        private static ArrayList<Trade> listOf(long[] times, int length) {
            ArrayList<Trade> trades = new ArrayList<>();
            for (int i = 0; i < length; i++) {
                trades.add(new Trade(times[i], times[i] * 0.5, (int) times[i], VENUE_ID));
            }
            return trades;
        }

        @Override
        long grow(long[] times, int length) {
            ArrayList<Trade> trades = listOf(times, length);
            sink.consume(trades);
            return trades.size();
        }

        @Benchmark
        public long scan() {
            long sum = 0;
            for (Trade trade : lists.get(next())) {
                sum += trade.time() * trade.size();
            }
            return sum;
        }

        @Benchmark
        public long sort() {
            ArrayList<Trade> trades = new ArrayList<>(lists.get(next()));
            trades.sort((x, y) -> Double.compare(x.price(), y.price()));
            return trades.getFirst().time();
        }

        @Benchmark
        public long filter() {
            ArrayList<Trade> trades = new ArrayList<>(lists.get(next()));
            trades.removeIf(trade -> (trade.size() & 7) == 0);
            sink.consume(trades);
            return trades.size();
        }
    }
}
