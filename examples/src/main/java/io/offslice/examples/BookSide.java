package io.offslice.examples;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import io.offslice.SliceArena;
import io.offslice.SliceTable;
import io.offslice.StructField;
import io.offslice.StructPredicate;
import io.offslice.StructSlice;
import java.lang.foreign.MemoryLayout;
import java.util.NoSuchElementException;

/**
 * The bids or the asks. Price levels are sorted with the best last, where most changes happen and least has to move.
 * Row {@code i} of the table is level {@code i}'s queue, in order of arrival.
 */
final class BookSide implements AutoCloseable {
    /** As a quantity to reduce by: whatever is left. */
    static final long ALL = -1;

    private static final MemoryLayout LEVEL = MemoryLayout.structLayout(
            JAVA_LONG.withName("rank"), JAVA_LONG.withName("total"), JAVA_LONG.withName("orders"));
    private static final StructField.OfLong RANK = StructField.ofLong(LEVEL, "rank");
    private static final StructField.OfLong TOTAL = StructField.ofLong(LEVEL, "total");
    private static final StructField.OfLong ORDERS = StructField.ofLong(LEVEL, "orders");

    private static final MemoryLayout ORDER = MemoryLayout.structLayout(
            JAVA_LONG.withName("arrival"), JAVA_LONG.withName("id"), JAVA_LONG.withName("left"));
    private static final StructField.OfLong ARRIVAL = StructField.ofLong(ORDER, "arrival");
    private static final StructField.OfLong ID = StructField.ofLong(ORDER, "id");
    private static final StructField.OfLong LEFT = StructField.ofLong(ORDER, "left");

    private static final StructPredicate GONE = (queue, i) -> LEFT.get(queue, i) == 0;
    private static final StructPredicate RESTING = (queue, i) -> LEFT.get(queue, i) > 0;

    /** A level's rank is its price times this, so that higher is better on both sides. */
    private final long sign;

    private final StructSlice levels;
    private final SliceTable<StructSlice> queues;

    /** The table's cursor, nil between calls. */
    private final StructSlice queue;

    BookSide(SliceArena arena, boolean buy) {
        sign = buy ? 1 : -1;
        levels = StructSlice.nil(arena, LEVEL);
        queue = StructSlice.nil(arena, ORDER);
        queues = SliceTable.nil(arena, queue);
    }

    void add(long price, long arrival, long id, long quantity) {
        long level = RANK.binarySearch(levels, sign * price);
        if (level < 0) {
            level = -level - 1;
            openLevel(level, price);
        } else if (quantity > Long.MAX_VALUE - TOTAL.get(levels, level)) {
            throw new IllegalArgumentException("order " + id + " would overflow the quantity at price " + price);
        }
        queues.take(level, queue);
        try {
            long i = queue.appendZero();
            ARRIVAL.set(queue, i, arrival);
            ID.set(queue, i, id);
            LEFT.set(queue, i, quantity);
        } finally {
            queues.put(level, queue);
        }
        TOTAL.set(levels, level, TOTAL.get(levels, level) + quantity);
        ORDERS.set(levels, level, ORDERS.get(levels, level) + 1);
    }

    /** All allocation comes first, the first order's too, so that a full arena leaves no half-made level. */
    private void openLevel(long level, long price) {
        levels.grow(1);
        try {
            queues.insert(level, queue.grow(1));
        } finally {
            queue.release();
        }
        RANK.set(levels.insertZero(level), level, sign * price);
    }

    /** Takes a quantity off an order that is in the book, and returns what it has left. */
    long reduce(long price, long arrival, long quantity) {
        long level = RANK.binarySearch(levels, sign * price);
        long orders = ORDERS.get(levels, level);
        long had;
        long left;
        queues.take(level, queue);
        try {
            long i = ARRIVAL.binarySearch(queue, arrival);
            had = LEFT.get(queue, i);
            if (quantity > had) {
                throw new IllegalArgumentException("cannot execute " + quantity + " of order " + ID.get(queue, i)
                        + ", which has " + had + " left");
            }
            left = quantity == ALL ? 0 : had - quantity;
            LEFT.set(queue, i, left);
            // Gone orders stay until they are half of the queue, so removal takes constant time on average.
            if (left == 0 && --orders < queue.len() / 2) {
                queue.deleteFunc(GONE);
            }
        } finally {
            queues.put(level, queue);
        }
        if (orders == 0) {
            queues.delete(level, level + 1);
            levels.delete(level, level + 1);
        } else {
            TOTAL.set(levels, level, TOTAL.get(levels, level) - (had - left));
            ORDERS.set(levels, level, orders);
        }
        return left;
    }

    long levels() {
        return levels.len();
    }

    long bestPrice() {
        return levels.isEmpty() ? OrderBook.NO_PRICE : sign * RANK.get(levels, levels.len() - 1);
    }

    long quantityAt(long price) {
        long level = RANK.binarySearch(levels, sign * price);
        return level < 0 ? 0 : TOTAL.get(levels, level);
    }

    long nextToTrade() {
        if (levels.isEmpty()) {
            throw new NoSuchElementException("there are no " + (sign > 0 ? "bids" : "asks"));
        }
        queues.view(levels.len() - 1, queue);
        long id = ID.get(queue, queue.indexFunc(RESTING));
        queue.release();
        return id;
    }

    @Override
    public void close() {
        queues.close();
        queue.close();
        levels.close();
    }
}
