package io.offslice.bench.lists;

import io.netty.buffer.ByteBuf;
import io.offslice.LongSlice;
import io.offslice.bench.harness.Initializer;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.NettyAllocators;
import io.offslice.bench.harness.Prepared;
import io.offslice.bench.harness.Sink;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Appends about {@code n} longs to a list, which is one operation. The speed of an append depends on the loop around it,
 * so an invocation spends a quarter of its lists on each of four loops.
 *
 * <p>A JVM runs one library, so the JIT inlines its calls and compiles the loops for it alone.
 */
@Warmup(iterations = 3, time = 250, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Append<L> extends Prepared {
    /** The filter rejects the last of every so many values. It is regular, so that mispredictions do not hide the appends. */
    private static final int FILTER_PERIOD = 8;

    private static final int LOOPS = 4;

    /** Lists for each loop in an invocation. Even the loop that fills two at once gets a pair of lengths whose mean is {@code n}. */
    private static final int LISTS = 4;

    @Param("1000")
    public int n;

    /** Whether a list is emptied and used again. Otherwise it grows from nothing, and is then released. */
    @Param("false")
    public boolean spare;

    /** Whether all lists go to the loop that has its list in a field. */
    @Param("false")
    public boolean onlyInField;

    private final Sink sink = new Sink();
    private Lengths lengths;
    private long[] input;
    private L first;
    private L second;

    /** Returns an empty list: the kept one if {@link #spare}, and otherwise one with no memory yet. */
    abstract L start(L kept);

    abstract void add(L list, long value);

    /** Puts a list into a field of the list's own type, as a handler has it. */
    abstract void hold(L list);

    abstract void addToHeld(long value);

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

    @Benchmark
    @OperationsPerInvocation(LOOPS * LISTS)
    public long run() {
        if (onlyInField) {
            return inField(LOOPS * LISTS);
        }
        long digest = inField(LISTS);
        for (int i = 0; i < LISTS / 2; i++) {
            digest += twoListsLoop(lengths.next());
        }
        for (int i = 0; i < LISTS; i++) {
            digest += countedLoop(lengths.next());
        }
        for (int i = 0; i < LISTS; i++) {
            digest += filteredLoop(input, inputFor(lengths.next()));
        }
        return digest;
    }

    private long inField(int lists) {
        long digest = 0;
        for (int i = 0; i < lists; i++) {
            int length = lengths.next();
            L list = start(first);
            hold(list);
            fieldLoop(length);
            digest += finish(list, length);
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
            add(list, SEED + i);
        }
        sink.consume(list);
        return finish(list, length);
    }

    private long filteredLoop(long[] values, int end) {
        L list = start(first);
        int length = 0;
        for (int i = 0; i < end; i++) {
            if (values[i] >= 0) {
                add(list, values[i]);
                length++;
            }
        }
        sink.consume(list);
        return finish(list, length);
    }

    private long twoListsLoop(int length) {
        L times = start(first);
        L prices = start(second);
        for (long i = 0, time = SEED; i < length; i++, time += i) {
            add(times, time);
            add(prices, time ^ i);
        }
        sink.consume(times);
        sink.consume(prices);
        return finish(times, length) + finish(prices, length);
    }

    private void fieldLoop(int length) {
        for (int i = 0; i < length; i++) {
            addToHeld(SEED + i);
        }
    }

    /** The headers are reused, whether or not their memory is. */
    public static class Offslice extends Append<LongSlice> {
        LongSlice held;

        @Override
        LongSlice newKeptList() {
            return LongSlice.nil(arena());
        }

        @Override
        LongSlice start(LongSlice kept) {
            return spare ? kept.reslice(0, 0) : kept;
        }

        @Override
        void add(LongSlice list, long value) {
            list.append(value);
        }

        @Initializer
        @Override
        void hold(LongSlice list) {
            held = list;
        }

        @Override
        void addToHeld(long value) {
            held.append(value);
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
        ArrayList<Long> held;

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
        void add(ArrayList<Long> list, long value) {
            list.add(value);
        }

        @Initializer
        @Override
        void hold(ArrayList<Long> list) {
            held = list;
        }

        @Override
        void addToHeld(long value) {
            held.add(value);
        }

        @Override
        long finish(ArrayList<Long> list, int length) {
            return list.size() + list.get(length - 1);
        }
    }

    public static class Fastutil extends Append<LongArrayList> {
        LongArrayList held;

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
        void add(LongArrayList list, long value) {
            list.add(value);
        }

        @Initializer
        @Override
        void hold(LongArrayList list) {
            held = list;
        }

        @Override
        void addToHeld(long value) {
            held.add(value);
        }

        @Override
        long finish(LongArrayList list, int length) {
            return list.size() + list.getLong(length - 1);
        }
    }

    /** Direct buffers, little-endian so that no bytes are swapped. */
    public static class Netty extends Append<ByteBuf> {
        ByteBuf held;

        @Override
        ByteBuf newKeptList() {
            return NettyAllocators.longLived(impl, Long.BYTES);
        }

        @Override
        ByteBuf start(ByteBuf kept) {
            return spare ? kept.clear() : NettyAllocators.of(impl).directBuffer();
        }

        @Override
        void add(ByteBuf list, long value) {
            list.writeLongLE(value);
        }

        @Initializer
        @Override
        void hold(ByteBuf list) {
            held = list;
        }

        @Override
        void addToHeld(long value) {
            held.writeLongLE(value);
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
}
