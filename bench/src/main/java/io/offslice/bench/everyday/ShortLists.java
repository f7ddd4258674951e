package io.offslice.bench.everyday;

import io.netty.buffer.ByteBuf;
import io.offslice.ByteSlice;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import io.offslice.bench.harness.NettyAllocators;
import java.util.ArrayList;
import org.openjdk.jmh.annotations.Benchmark;

/** Makes, fills and drops short lists, in the ways that the rows on growth leave out. */
public abstract class ShortLists extends Everyday {
    public static class Offslice extends ShortLists {
        private final SliceArena confined = arena();
        private final SliceScope scope = confined.newScope();
        private final LongSlice first = LongSlice.nil(scope);
        private final LongSlice second = LongSlice.nil(scope);
        private final LongSlice third = LongSlice.nil(scope);
        private final SliceArena shared = SliceArena.ofShared();
        private final LongSlice sharedList = LongSlice.nil(shared);
        private final ByteSlice sharedBlock = ByteSlice.nil(shared);

        @Benchmark
        public long newHeader() {
            try (LongSlice list = LongSlice.nil(confined)) {
                for (int i = 0, length = shortLengths.next(); i < length; i++) {
                    list.append(SEED + i);
                }
                sink.consume(list);
                return list.len();
            }
        }

        @Benchmark
        public long scoped() {
            for (int i = 0, length = shortLengths.next(); i < length; i++) {
                first.append(SEED + i);
                second.append(SEED - i);
                third.append(SEED ^ i);
            }
            long digest = first.len() + second.len() + third.len();
            scope.release();
            return digest;
        }

        @Benchmark
        public long sharedGrow() {
            sharedList.release();
            for (int i = 0, length = shortLengths.next(); i < length; i++) {
                sharedList.append(SEED + i);
            }
            return sharedList.len();
        }

        @Benchmark
        public long sharedMake() {
            return sharedBlock
                    .release()
                    .remake((long) Long.BYTES * shortLengths.next())
                    .len();
        }

        @Override
        protected void close() {
            shared.close();
        }
    }

    public static class BoxedList extends ShortLists {
        @Benchmark
        public long newHeader() {
            ArrayList<Long> list = new ArrayList<>();
            for (int i = 0, length = shortLengths.next(); i < length; i++) {
                list.add(SEED + i);
            }
            sink.consume(list);
            return list.size();
        }

        @Benchmark
        public long scoped() {
            ArrayList<Long> first = new ArrayList<>();
            ArrayList<Long> second = new ArrayList<>();
            ArrayList<Long> third = new ArrayList<>();
            for (int i = 0, length = shortLengths.next(); i < length; i++) {
                first.add(SEED + i);
                second.add(SEED - i);
                third.add(SEED ^ i);
            }
            sink.consume(first);
            sink.consume(second);
            sink.consume(third);
            return (long) first.size() + second.size() + third.size();
        }
    }

    public static class Netty extends ShortLists {
        @Benchmark
        public long sharedGrow() {
            ByteBuf list = NettyAllocators.of(impl).directBuffer();
            for (int i = 0, length = shortLengths.next(); i < length; i++) {
                list.writeLongLE(SEED + i);
            }
            long digest = list.writerIndex() / Long.BYTES;
            list.release();
            return digest;
        }

        @Benchmark
        public long sharedMake() {
            ByteBuf block = NettyAllocators.of(impl).directBuffer(Long.BYTES * shortLengths.next());
            long digest = block.capacity();
            block.release();
            return digest;
        }
    }
}
