package io.offslice.bench.rows;

import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.SliceMap;
import io.offslice.bench.harness.Library;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.function.Supplier;

/** A map from longs to lists of longs, as each library has it. A JVM sees one, so the calls are inlined. */
interface Groups {
    void append(long key, long value);

    /** Reads every element of every row. */
    long sum();

    long keys();

    /** Leaves it as it was made. */
    void release();

    static Groups of(Library library, Supplier<SliceArena> arena) {
        return switch (library) {
            case OFFSLICE -> new OfSlices(arena.get());
            case FASTUTIL -> new OfFastutil();
            case JDK -> new OfJdk();
            default -> throw new IllegalArgumentException(library + " has no map of lists");
        };
    }

    final class OfSlices implements Groups, SliceMap.Visitor<LongSlice> {
        private final SliceMap<LongSlice> map;
        private long total;

        OfSlices(SliceArena arena) {
            map = SliceMap.make(arena, LongSlice.nil(arena));
        }

        @Override
        public void append(long key, long value) {
            LongSlice.appendTo(map, key, value);
        }

        @Override
        public long sum() {
            total = 0;
            map.forEach(this);
            return total;
        }

        @Override
        public void visit(long key, LongSlice row) {
            long sum = 0;
            for (long i = 0; i < row.len(); i++) {
                sum += row.get(i);
            }
            total += sum;
        }

        @Override
        public long keys() {
            return map.len();
        }

        @Override
        public void release() {
            map.release();
        }
    }

    final class OfJdk implements Groups {
        private HashMap<Long, ArrayList<Long>> map = new HashMap<>();

        @Override
        public void append(long key, long value) {
            map.computeIfAbsent(key, _ -> new ArrayList<>()).add(value);
        }

        @Override
        public long sum() {
            long sum = 0;
            for (ArrayList<Long> row : map.values()) {
                for (int i = 0; i < row.size(); i++) {
                    sum += row.get(i);
                }
            }
            return sum;
        }

        @Override
        public long keys() {
            return map.size();
        }

        @Override
        public void release() {
            map = new HashMap<>();
        }
    }

    final class OfFastutil implements Groups {
        private Long2ObjectOpenHashMap<LongArrayList> map = new Long2ObjectOpenHashMap<>();

        @Override
        public void append(long key, long value) {
            map.computeIfAbsent(key, (long _) -> new LongArrayList()).add(value);
        }

        @Override
        public long sum() {
            long sum = 0;
            for (LongArrayList row : map.values()) {
                for (int i = 0; i < row.size(); i++) {
                    sum += row.getLong(i);
                }
            }
            return sum;
        }

        @Override
        public long keys() {
            return map.size();
        }

        @Override
        public void release() {
            map = new Long2ObjectOpenHashMap<>();
        }
    }
}
