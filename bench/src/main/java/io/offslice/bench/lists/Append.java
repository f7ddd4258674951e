package io.offslice.bench.lists;

import io.netty.buffer.ByteBuf;
import io.offslice.LongSlice;
import io.offslice.bench.harness.*;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.concurrent.TimeUnit;
import org.agrona.*;
import org.openjdk.jmh.annotations.*;

/**
 * Appends about {@code n} longs to a list, which is one operation. The speed of an append depends on the loop around it,
 * so an invocation spends a third of its lists on each of three loops.
 *
 * <p>A JVM runs one library, so the JIT inlines its calls and compiles the loops for it alone.
 */
@Warmup(iterations = 4, time = 250, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Append<L> extends Prepared {
    /** The filter rejects the last of every so many values. It is regular, so that mispredictions do not hide the appends. */
    private static final int FILTER_PERIOD = 8;

    @Param("1000")
    public int n;

    /** Whether a list is emptied and used again. Otherwise it grows from nothing, and is then released. */
    @Param("false")
    public boolean spare;

    private final Sink sink = new Sink();
    private Lengths lengths;
    private long[] input;
    private L first;
    private L second;

    /** Returns an empty list: the kept one if {@link #spare}, and otherwise one with no memory yet. */
    abstract L start(L kept);

    /** Appends a value. Only Agrona needs the index, since its buffer has no length of its own. */
    abstract void add(L list, int index, long value);

    /** Returns the list's length plus its last element, and releases it unless it is kept. */
    abstract long finish(L list, int length);

    abstract L newKeptList();

    @Initializer
    @Override
    protected void open() {
        first = newKeptList();
        second = newKeptList();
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

    private long countedLoop(int length) {
        L list = start(first);
        for (int i = 0; i < length; i++) {
            add(list, i, SEED + i);
        }
        sink.consume(list);
        return finish(list, length);
    }

    private long filteredLoop(long[] values, int end) {
        L list = start(first);
        int length = 0;
        for (int i = 0; i < end; i++) {
            if (values[i] >= 0) {
                add(list, length++, values[i]);
            }
        }
        sink.consume(list);
        return finish(list, length);
    }

    private long twoListsLoop(int length) {
        L times = start(first);
        L prices = start(second);
        for (long i = 0, time = SEED; i < length; i++, time += i) {
            add(times, (int) i, time);
            add(prices, (int) i, time ^ i);
        }
        sink.consume(times);
        sink.consume(prices);
        return finish(times, length) + finish(prices, length);
    }

    /** The headers are reused, whether or not their memory is. */
    public static class Offslice extends Append<LongSlice> {
        @Override
        LongSlice newKeptList() {
            return LongSlice.nil(arena());
        }

        @Override
        LongSlice start(LongSlice kept) {
            return spare ? kept.reslice(0, 0) : kept;
        }

        @Override
        void add(LongSlice list, int index, long value) {
            list.append(value);
        }

        @Override
        long finish(LongSlice list, int length) {
            long digest = list.len() + list.get(length - 1);
            if (!spare) {
                list.release();
            }
            return digest;
        }
    }

    @SuppressWarnings("NonApiType") // The concrete class is what is measured.
    public static class BoxedList extends Append<ArrayList<Long>> {
        @Override
        ArrayList<Long> newKeptList() {
            return new ArrayList<>();
        }

        @Override
        ArrayList<Long> start(ArrayList<Long> kept) {
            if (spare) {
                kept.clear();
            }
            return spare ? kept : new ArrayList<>();
        }

        @Override
        void add(ArrayList<Long> list, int index, long value) {
            list.add(value);
        }

        @Override
        long finish(ArrayList<Long> list, int length) {
            return list.size() + list.get(length - 1);
        }
    }

    public static class Fastutil extends Append<LongArrayList> {
        @Override
        LongArrayList newKeptList() {
            return new LongArrayList();
        }

        @Override
        LongArrayList start(LongArrayList kept) {
            if (spare) {
                kept.clear();
            }
            return spare ? kept : new LongArrayList();
        }

        @Override
        void add(LongArrayList list, int index, long value) {
            list.add(value);
        }

        @Override
        long finish(LongArrayList list, int length) {
            return list.size() + list.getLong(length - 1);
        }
    }

    /** Direct buffers, little-endian so that no bytes are swapped. */
    public static class Netty extends Append<ByteBuf> {
        @Override
        ByteBuf newKeptList() {
            return NettyAllocators.longLived(impl, Long.BYTES);
        }

        @Override
        ByteBuf start(ByteBuf kept) {
            return spare ? kept.clear() : NettyAllocators.of(impl).directBuffer();
        }

        @Override
        void add(ByteBuf list, int index, long value) {
            list.writeLongLE(value);
        }

        @Override
        long finish(ByteBuf list, int length) {
            long digest = list.writerIndex() / Long.BYTES + list.getLongLE((length - 1) * Long.BYTES);
            if (!spare) {
                list.release();
            }
            return digest;
        }
    }

    public static class Agrona extends Append<ExpandableDirectByteBuffer> {
        @Override
        ExpandableDirectByteBuffer newKeptList() {
            return new ExpandableDirectByteBuffer();
        }

        @Override
        ExpandableDirectByteBuffer start(ExpandableDirectByteBuffer kept) {
            return spare ? kept : new ExpandableDirectByteBuffer();
        }

        @Override
        void add(ExpandableDirectByteBuffer list, int index, long value) {
            int at = index * Long.BYTES;
            if (!spare && at + Long.BYTES > list.capacity()) {
                // Left to itself, the buffer leaves outgrown memory to the collector, which is far slower.
                ByteBuffer outgrown = list.byteBuffer();
                list.checkLimit(at + Long.BYTES);
                BufferUtil.free(outgrown);
            }
            list.putLong(at, value);
        }

        @Override
        long finish(ExpandableDirectByteBuffer list, int length) {
            long digest = length + list.getLong((length - 1) * Long.BYTES);
            if (!spare) {
                BufferUtil.free(list);
            }
            return digest;
        }
    }
}
