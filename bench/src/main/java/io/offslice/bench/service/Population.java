package io.offslice.bench.service;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufAllocatorMetricProvider;
import io.netty.util.ReferenceCountUtil;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.NettyAllocators;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Many live lists of random lengths, of which one after another is summed, dropped and grown anew. */
final class Population {
    private final SplittableRandom random = new SplittableRandom(1);
    private final Library library;
    private final SliceArena arena;
    private final ByteBufAllocator allocator;
    private final Object[] lists;
    private final Lengths lengths;
    private long seed = 1L << 40;

    /** Fills the lists. Only offslice uses the arena, and only Netty the allocator. */
    Population(Implementation implementation, int count, int meanLength, SliceArena arena) {
        library = implementation.library();
        this.arena = arena;
        allocator = NettyAllocators.create(implementation);
        lengths = new Lengths(meanLength);
        lists = new Object[count];
        Arrays.setAll(lists, _ -> switch (library) {
            case OFFSLICE -> LongSlice.nil(arena);
            case NETTY -> allocator.directBuffer();
            case ARRAY_LIST -> new ArrayList<Long>();
            default -> new LongArrayList();
        });
        changeAll();
    }

    void changeAll() {
        for (int i = 0; i < lists.length; i++) {
            change(i);
        }
    }

    /** Changes a random list, and returns the sum of what it held. */
    long change() {
        return change(random.nextInt(lists.length));
    }

    /** Returns the bytes of native memory that the lists' allocator has taken from the system. */
    long nativeBytes() {
        return arena.stats().reservedBytes()
                + ((ByteBufAllocatorMetricProvider) allocator).metric().usedDirectMemory();
    }

    /** Releases Netty's buffers, which would otherwise be reported as leaks. */
    void release() {
        Arrays.stream(lists).forEach(ReferenceCountUtil::release);
    }

    private long change(int index) {
        int length = lengths.next();
        seed += length;
        return switch (library) {
            case OFFSLICE -> changeSlice(index, length);
            case NETTY -> changeBuffer(index, length);
            case ARRAY_LIST -> changeBoxed(index, length);
            default -> changeUnboxed(index, length);
        };
    }

    private long changeSlice(int index, int length) {
        LongSlice list = (LongSlice) lists[index];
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

    private long changeBuffer(int index, int length) {
        ByteBuf list = (ByteBuf) lists[index];
        long sum = 0;
        for (int i = 0, n = list.writerIndex() / Long.BYTES; i < n; i++) {
            sum += list.getLongLE(i * Long.BYTES);
        }
        list.release();
        lists[index] = list = allocator.directBuffer();
        for (int i = 0; i < length; i++) {
            list.writeLongLE(seed + i);
        }
        return sum;
    }

    @SuppressWarnings("unchecked")
    private long changeBoxed(int index, int length) {
        ArrayList<Long> list = (ArrayList<Long>) lists[index];
        long sum = 0;
        for (int i = 0, n = list.size(); i < n; i++) {
            sum += list.get(i);
        }
        lists[index] = list = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            list.add(seed + i);
        }
        return sum;
    }

    private long changeUnboxed(int index, int length) {
        LongArrayList list = (LongArrayList) lists[index];
        long sum = 0;
        for (int i = 0, n = list.size(); i < n; i++) {
            sum += list.getLong(i);
        }
        lists[index] = list = new LongArrayList();
        for (int i = 0; i < length; i++) {
            list.add(seed + i);
        }
        return sum;
    }
}
