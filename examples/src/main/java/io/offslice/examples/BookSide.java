package io.offslice.examples;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import io.offslice.SliceScope;
import io.offslice.StructField;
import io.offslice.StructSlice;
import java.lang.foreign.MemoryLayout;

/** The bids or the asks. Price levels are sorted with the best last, where most changes happen and least has to move. */
final class BookSide {
    private static final MemoryLayout LEVEL = MemoryLayout.structLayout(
            JAVA_LONG.withName("rank"), JAVA_LONG.withName("total"), JAVA_LONG.withName("oldest"));
    private static final StructField.OfLong RANK = StructField.ofLong(LEVEL, "rank");
    private static final StructField.OfLong TOTAL = StructField.ofLong(LEVEL, "total");
    private static final StructField.OfLong OLDEST = StructField.ofLong(LEVEL, "oldest");

    private final StructSlice levels;
    private final StructSlice orders;

    BookSide(SliceScope scope, StructSlice orders) {
        this.levels = StructSlice.nil(scope, LEVEL);
        this.orders = orders;
    }

    /** Puts an order at the back of the queue at its price. Only opening a level can fail, and that comes first. */
    void enqueue(long row, long rank, long quantity) {
        long level = RANK.binarySearch(levels, rank);
        if (level < 0) {
            level = -level - 1;
            RANK.set(levels.insertZero(level), level, rank);
            OLDEST.set(levels, level, row);
            Order.QUEUE.init(orders, row);
        } else {
            Order.QUEUE.insertBefore(orders, row, OLDEST.get(levels, level));
        }
        TOTAL.set(levels, level, TOTAL.get(levels, level) + quantity);
        Order.RANK.set(orders, row, rank);
        Order.LEFT.set(orders, row, quantity);
    }

    /** Takes a quantity off an order, and returns what it has left. With nothing left, it leaves its queue. */
    long reduce(long row, long quantity) {
        long level = RANK.binarySearch(levels, Order.RANK.get(orders, row));
        long left = Order.LEFT.get(orders, row) - quantity;
        Order.LEFT.set(orders, row, left);
        TOTAL.set(levels, level, TOTAL.get(levels, level) - quantity);
        if (TOTAL.get(levels, level) == 0) {
            levels.delete(level, level + 1);
        } else if (left == 0) {
            if (OLDEST.get(levels, level) == row) {
                OLDEST.set(levels, level, Order.QUEUE.next(orders, row));
            }
            Order.QUEUE.unlink(orders, row);
        }
        return left;
    }

    long bestPrice() {
        return levels.isEmpty() ? OrderBook.NO_PRICE : Math.abs(RANK.get(levels, levels.len() - 1));
    }

    /** The row of the oldest order at the best price. The side must not be empty. */
    long nextToTrade() {
        return OLDEST.get(levels, levels.len() - 1);
    }

    long quantityAt(long rank) {
        long level = RANK.binarySearch(levels, rank);
        return level < 0 ? 0 : TOTAL.get(levels, level);
    }
}
