package io.offslice.bench.rows;

import io.offslice.IntSlice;
import io.offslice.SliceTable;
import io.offslice.bench.harness.Prepared;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Builds an inverted index: 200,000 appends, each to a random one of 20,000 lists. An operation is one append. */
@OperationsPerInvocation(Postings.APPENDS)
public abstract class Postings extends Prepared {
    static final int APPENDS = 200_000;
    private static final int LISTS = 20_000;

    final int[] targets = new SplittableRandom(1).ints(APPENDS, 0, LISTS).toArray();

    public static class Offslice extends Postings {
        private final IntSlice cursor = IntSlice.nil(arena());

        @Benchmark
        public long run() {
            try (SliceTable<IntSlice> table = SliceTable.make(arena(), cursor, LISTS)) {
                for (int target : targets) {
                    IntSlice.appendTo(table, target, target);
                }
                return table.rowLen(targets[0]);
            }
        }

        @Benchmark
        public long takeAndPut() {
            try (SliceTable<IntSlice> table = SliceTable.make(arena(), cursor, LISTS)) {
                for (int target : targets) {
                    table.put(target, table.take(target, cursor).append(target));
                }
                return table.rowLen(targets[0]);
            }
        }
    }

    public static class Fastutil extends Postings {
        @Benchmark
        public long run() {
            IntArrayList[] table = new IntArrayList[LISTS];
            Arrays.setAll(table, _ -> new IntArrayList());
            for (int target : targets) {
                table[target].add(target);
            }
            return table[targets[0]].size();
        }
    }
}
