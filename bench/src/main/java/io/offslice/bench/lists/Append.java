package io.offslice.bench.lists;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.offslice.LongSlice;
import io.offslice.bench.harness.Initializer;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.NettyAllocators;
import io.offslice.bench.harness.Prepared;
import io.offslice.bench.harness.Sink;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import org.agrona.BufferUtil;
import org.agrona.ExpandableDirectByteBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;

/**
 * Appends about {@code n} longs to a list, which is one operation. The speed of an append depends on the loop around it,
 * so an invocation spends a third of its lists on each of three loops.
 */
@SuppressWarnings("NonApiType") // Each loop uses the concrete class, as code that cares for speed does.
public abstract class Append extends Prepared {
    /** The filter rejects the last of every so many values. It is regular, so that mispredictions do not hide the appends. */
    private static final int FILTER_PERIOD = 8;

    @Param("1000")
    public int n;

    /** Whether a list is emptied and used again. Otherwise it grows from nothing, and is then released. */
    @Param("false")
    public boolean spare;

    final Sink sink = new Sink();
    private Lengths lengths;
    private long[] input;

    /** Appends computed values. Like the other loops, it returns the sum of its lists' lengths and last elements. */
    abstract long countedLoop(int length);

    /** Appends those of the values before {@code end} that are not negative. */
    abstract long filteredLoop(long[] values, int end);

    /** Appends to two lists in turn. */
    abstract long twoListsLoop(int length);

    @Initializer
    @Override
    protected void open() {
        lengths = new Lengths(n);
        input = new long[inputFor(Lengths.longest(n))];
        Arrays.setAll(input, i -> i % FILTER_PERIOD == FILTER_PERIOD - 1 ? -1 : SEED + 3L * i);
    }

    /** Each loop gets a pair of lengths whose mean is {@code n}, for four lists in all. */
    @Benchmark
    @OperationsPerInvocation(12)
    public long run() {
        long digest = twoListsLoop(lengths.next()) + twoListsLoop(lengths.next());
        for (int i = 0; i < 4; i++) {
            digest += countedLoop(lengths.next());
        }
        for (int i = 0; i < 4; i++) {
            digest += filteredLoop(input, inputFor(lengths.next()));
        }
        return digest;
    }

    /** Returns the number of values among which so many pass the filter. */
    private static int inputFor(int length) {
        return length + length / (FILTER_PERIOD - 1);
    }

    /** Two headers, which are reused. */
    public static class Offslice extends Append {
        private final LongSlice first = LongSlice.nil(arena());
        private final LongSlice second = LongSlice.nil(arena());

        private LongSlice start(LongSlice kept) {
            return spare ? kept.reslice(0, 0) : kept;
        }

        private long finish(LongSlice list) {
            sink.consume(list);
            long digest = list.len() + list.get(list.len() - 1);
            if (!spare) {
                list.release();
            }
            return digest;
        }

        @Override
        long countedLoop(int length) {
            LongSlice list = start(first);
            for (int i = 0; i < length; i++) {
                list.append(SEED + i);
            }
            return finish(list);
        }

        @Override
        long filteredLoop(long[] values, int end) {
            LongSlice list = start(first);
            for (int i = 0; i < end; i++) {
                if (values[i] >= 0) {
                    list.append(values[i]);
                }
            }
            return finish(list);
        }

        @Override
        long twoListsLoop(int length) {
            LongSlice times = start(first);
            LongSlice prices = start(second);
            for (long i = 0, time = SEED; i < length; i++, time += i) {
                times.append(time);
                prices.append(time ^ i);
            }
            return finish(times) + finish(prices);
        }
    }

    public static class BoxedList extends Append {
        private final ArrayList<Long> first = new ArrayList<>();
        private final ArrayList<Long> second = new ArrayList<>();

        private ArrayList<Long> start(ArrayList<Long> kept) {
            if (!spare) {
                return new ArrayList<>();
            }
            kept.clear();
            return kept;
        }

        private long finish(ArrayList<Long> list) {
            sink.consume(list);
            return list.size() + list.getLast();
        }

        @Override
        long countedLoop(int length) {
            ArrayList<Long> list = start(first);
            for (int i = 0; i < length; i++) {
                list.add(SEED + i);
            }
            return finish(list);
        }

        @Override
        long filteredLoop(long[] values, int end) {
            ArrayList<Long> list = start(first);
            for (int i = 0; i < end; i++) {
                if (values[i] >= 0) {
                    list.add(values[i]);
                }
            }
            return finish(list);
        }

        @Override
        long twoListsLoop(int length) {
            ArrayList<Long> times = start(first);
            ArrayList<Long> prices = start(second);
            for (long i = 0, time = SEED; i < length; i++, time += i) {
                times.add(time);
                prices.add(time ^ i);
            }
            return finish(times) + finish(prices);
        }
    }

    public static class Fastutil extends Append {
        private final LongArrayList first = new LongArrayList();
        private final LongArrayList second = new LongArrayList();

        private LongArrayList start(LongArrayList kept) {
            if (!spare) {
                return new LongArrayList();
            }
            kept.clear();
            return kept;
        }

        private long finish(LongArrayList list) {
            sink.consume(list);
            return list.size() + list.getLong(list.size() - 1);
        }

        @Override
        long countedLoop(int length) {
            LongArrayList list = start(first);
            for (int i = 0; i < length; i++) {
                list.add(SEED + i);
            }
            return finish(list);
        }

        @Override
        long filteredLoop(long[] values, int end) {
            LongArrayList list = start(first);
            for (int i = 0; i < end; i++) {
                if (values[i] >= 0) {
                    list.add(values[i]);
                }
            }
            return finish(list);
        }

        @Override
        long twoListsLoop(int length) {
            LongArrayList times = start(first);
            LongArrayList prices = start(second);
            for (long i = 0, time = SEED; i < length; i++, time += i) {
                times.add(time);
                prices.add(time ^ i);
            }
            return finish(times) + finish(prices);
        }
    }

    /** Direct buffers, little-endian so that no bytes are swapped. */
    public static class Netty extends Append {
        private ByteBufAllocator allocator;
        private ByteBuf first;
        private ByteBuf second;

        @Initializer
        @Override
        protected void open() {
            super.open();
            allocator = NettyAllocators.of(impl);
            first = NettyAllocators.longLived(impl, Long.BYTES);
            second = NettyAllocators.longLived(impl, Long.BYTES);
        }

        private ByteBuf start(ByteBuf kept) {
            return spare ? kept.clear() : allocator.directBuffer();
        }

        private long finish(ByteBuf list) {
            sink.consume(list);
            long digest = list.writerIndex() / Long.BYTES + list.getLongLE(list.writerIndex() - Long.BYTES);
            if (!spare) {
                list.release();
            }
            return digest;
        }

        @Override
        long countedLoop(int length) {
            ByteBuf list = start(first);
            for (int i = 0; i < length; i++) {
                list.writeLongLE(SEED + i);
            }
            return finish(list);
        }

        @Override
        long filteredLoop(long[] values, int end) {
            ByteBuf list = start(first);
            for (int i = 0; i < end; i++) {
                if (values[i] >= 0) {
                    list.writeLongLE(values[i]);
                }
            }
            return finish(list);
        }

        @Override
        long twoListsLoop(int length) {
            ByteBuf times = start(first);
            ByteBuf prices = start(second);
            for (long i = 0, time = SEED; i < length; i++, time += i) {
                times.writeLongLE(time);
                prices.writeLongLE(time ^ i);
            }
            return finish(times) + finish(prices);
        }
    }

    /** Agrona's buffer has no length of its own, so the loops keep its end in a local variable. */
    public static class Agrona extends Append {
        private final ExpandableDirectByteBuffer first = new ExpandableDirectByteBuffer();
        private final ExpandableDirectByteBuffer second = new ExpandableDirectByteBuffer();

        private ExpandableDirectByteBuffer start(ExpandableDirectByteBuffer kept) {
            return spare ? kept : new ExpandableDirectByteBuffer();
        }

        private long finish(ExpandableDirectByteBuffer list, int end) {
            sink.consume(list);
            long digest = end / Long.BYTES + list.getLong(end - Long.BYTES);
            if (!spare) {
                BufferUtil.free(list);
            }
            return digest;
        }

        private void put(ExpandableDirectByteBuffer list, int at, long value) {
            if (!spare && at + Long.BYTES > list.capacity()) {
                // Left to itself, the buffer leaves outgrown memory to the collector, which is far slower.
                ByteBuffer outgrown = list.byteBuffer();
                list.checkLimit(at + Long.BYTES);
                BufferUtil.free(outgrown);
            }
            list.putLong(at, value);
        }

        @Override
        long countedLoop(int length) {
            ExpandableDirectByteBuffer list = start(first);
            for (int i = 0; i < length; i++) {
                put(list, i * Long.BYTES, SEED + i);
            }
            return finish(list, length * Long.BYTES);
        }

        @Override
        long filteredLoop(long[] values, int end) {
            ExpandableDirectByteBuffer list = start(first);
            int at = 0;
            for (int i = 0; i < end; i++) {
                if (values[i] >= 0) {
                    put(list, at, values[i]);
                    at += Long.BYTES;
                }
            }
            return finish(list, at);
        }

        @Override
        long twoListsLoop(int length) {
            ExpandableDirectByteBuffer times = start(first);
            ExpandableDirectByteBuffer prices = start(second);
            int at = 0;
            for (long i = 0, time = SEED; i < length; i++, time += i, at += Long.BYTES) {
                put(times, at, time);
                put(prices, at, time ^ i);
            }
            return finish(times, at) + finish(prices, at);
        }
    }
}
