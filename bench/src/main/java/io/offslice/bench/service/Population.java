package io.offslice.bench.service;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufAllocatorMetricProvider;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.NettyAllocators;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Many live lists of random lengths, of which one after another is read, dropped and grown anew. */
abstract class Population implements AutoCloseable {
    private final SplittableRandom random = new SplittableRandom(1);
    private final int count;
    private final Lengths lengths;
    private long nextValue = 1L << 40;

    private Population(int count, int meanLength) {
        this.count = count;
        lengths = new Lengths(meanLength);
    }

    /** Returns a full population. The arena is built only for offslice. */
    static Population of(Implementation implementation, int count, int meanLength, Supplier<SliceArena> arena) {
        Population population = switch (implementation.library()) {
            case OFFSLICE -> new Slices(count, meanLength, arena.get());
            case FASTUTIL, FASTUTIL_ON_ZGC -> new Unboxed(count, meanLength);
            case ARRAY_LIST -> new Boxed(count, meanLength);
            case NETTY -> new Buffers(count, meanLength, NettyAllocators.create(implementation));
            default -> throw new IllegalArgumentException("no population of " + implementation);
        };
        population.changeAll();
        return population;
    }

    /** Replaces every list once. */
    final void changeAll() {
        for (int i = 0; i < count; i++) {
            change(i);
        }
    }

    /** Changes a random list and returns the sum of what it held. */
    final long change() {
        return change(random.nextInt(count));
    }

    private long change(int index) {
        int length = lengths.next();
        nextValue += length;
        return replace(index, length, nextValue);
    }

    /** Sums a list, and replaces it with one that is grown from empty by appending {@code seed + i}. */
    abstract long replace(int index, int length, long seed);

    /** Returns the bytes of native memory that the lists' allocator has taken from the system. */
    long nativeBytes() {
        return 0;
    }

    @Override
    public void close() {}

    private static final class Slices extends Population {
        private final SliceArena arena;
        private final LongSlice[] lists;

        Slices(int count, int meanLength, SliceArena arena) {
            super(count, meanLength);
            this.arena = arena;
            lists = new LongSlice[count];
            Arrays.setAll(lists, _ -> LongSlice.nil(arena));
        }

        @Override
        long replace(int index, int length, long seed) {
            LongSlice list = lists[index];
            long sum = 0;
            for (long i = 0, n = list.len(); i < n; i++) {
                sum += list.get(i);
            }
            list.release();
            for (int i = 0; i < length; i++) {
                list.append(seed + i);
            }
            return sum;
        }

        @Override
        long nativeBytes() {
            return arena.stats().reservedBytes();
        }

        @Override
        public void close() {
            arena.close();
        }
    }

    private static final class Buffers extends Population {
        private final ByteBufAllocator allocator;
        private final ByteBuf[] lists;

        Buffers(int count, int meanLength, ByteBufAllocator allocator) {
            super(count, meanLength);
            this.allocator = allocator;
            lists = new ByteBuf[count];
            Arrays.setAll(lists, _ -> allocator.directBuffer());
        }

        @Override
        long replace(int index, int length, long seed) {
            ByteBuf list = lists[index];
            long sum = 0;
            for (int i = 0, n = list.writerIndex() / Long.BYTES; i < n; i++) {
                sum += list.getLongLE(i * Long.BYTES);
            }
            list.release();
            list = allocator.directBuffer();
            for (int i = 0; i < length; i++) {
                list.writeLongLE(seed + i);
            }
            lists[index] = list;
            return sum;
        }

        @Override
        long nativeBytes() {
            return ((ByteBufAllocatorMetricProvider) allocator).metric().usedDirectMemory();
        }

        @Override
        public void close() {
            Arrays.stream(lists).forEach(ByteBuf::release);
        }
    }

    private static final class Unboxed extends Population {
        private final LongArrayList[] lists;

        Unboxed(int count, int meanLength) {
            super(count, meanLength);
            lists = new LongArrayList[count];
            Arrays.fill(lists, new LongArrayList());
        }

        @Override
        long replace(int index, int length, long seed) {
            LongArrayList list = lists[index];
            long sum = 0;
            for (int i = 0, n = list.size(); i < n; i++) {
                sum += list.getLong(i);
            }
            list = new LongArrayList();
            for (int i = 0; i < length; i++) {
                list.add(seed + i);
            }
            lists[index] = list;
            return sum;
        }
    }

    private static final class Boxed extends Population {
        private final ArrayList<ArrayList<Long>> lists;

        Boxed(int count, int meanLength) {
            super(count, meanLength);
            lists = new ArrayList<>(Collections.nCopies(count, new ArrayList<>()));
        }

        @Override
        long replace(int index, int length, long seed) {
            ArrayList<Long> list = lists.get(index);
            long sum = 0;
            for (int i = 0, n = list.size(); i < n; i++) {
                sum += list.get(i);
            }
            list = new ArrayList<>();
            for (int i = 0; i < length; i++) {
                list.add(seed + i);
            }
            lists.set(index, list);
            return sum;
        }
    }
}
