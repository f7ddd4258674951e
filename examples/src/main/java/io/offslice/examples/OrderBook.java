package io.offslice.examples;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import io.offslice.LongMap;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import io.offslice.StructField;
import io.offslice.StructHeap;
import io.offslice.StructPool;
import io.offslice.StructSlice;
import java.lang.foreign.MemoryLayout;

/**
 * A matching engine for limit orders, which lives in native memory and makes no garbage. The best price trades first,
 * and at one price the oldest order does. One thread uses it at a time. A call that throws has changed no order.
 */
public final class OrderBook implements AutoCloseable {
    /** The best price of an empty side. */
    public static final long NO_PRICE = 0;

    /** The deadline of an order that does not expire. */
    public static final long NEVER = Long.MAX_VALUE;

    /** Is told each trade, which is at the price of the resting order. It must not throw or change the book. */
    @FunctionalInterface
    public interface Trades {
        void trade(long restingId, long incomingId, long price, long quantity);
    }

    private static final MemoryLayout TIMER =
            MemoryLayout.structLayout(JAVA_LONG.withName("deadline"), JAVA_LONG.withName("row"));
    private static final StructField.OfLong DEADLINE = StructField.ofLong(TIMER, "deadline");
    private static final StructField.OfLong ROW = StructField.ofLong(TIMER, "row");

    private final Trades trades;
    private final SliceScope scope;
    private final StructPool pool;
    private final StructSlice orders;
    private final LongMap rowsById;
    private final StructSlice timers;
    private final StructHeap expiry;
    private final BookSide bids;
    private final BookSide asks;

    /** An empty book that reports no trades. */
    public OrderBook(SliceArena arena) {
        this(arena, (_, _, _, _) -> {});
    }

    /** An empty book, whose memory comes from the arena. */
    public OrderBook(SliceArena arena, Trades trades) {
        this.trades = trades;
        scope = arena.newScope();
        pool = StructPool.make(scope, Order.LAYOUT, Order.QUEUE);
        orders = pool.rows();
        rowsById = LongMap.make(scope);
        timers = StructSlice.nil(scope, TIMER);
        expiry = StructHeap.of(timers, DEADLINE, i -> Order.TIMER.set(orders, ROW.get(timers, i), i));
        bids = new BookSide(scope, orders);
        asks = new BookSide(scope, orders);
    }

    /** Adds an order that does not expire. */
    public void add(long id, boolean buy, long price, long quantity) {
        add(id, buy, price, quantity, NEVER);
    }

    /**
     * Trades an order against the other side as far as its price allows. What is left rests until its deadline.
     *
     * @throws IllegalArgumentException if the id is in the book, or the price or the quantity is not positive
     */
    public void add(long id, boolean buy, long price, long quantity, long deadline) {
        checkPositive("price", price);
        checkPositive("quantity", quantity);
        if (rowsById.containsKey(id)) {
            throw new IllegalArgumentException("order " + id + " is already in the book");
        }
        if (quantity > Long.MAX_VALUE - quantityAt(buy, price)) {
            throw new IllegalArgumentException("order " + id + " would overflow the quantity at price " + price);
        }
        // The order enters the book before it trades, so that a full arena refuses all of it or none.
        long row = rest(id, buy ? price : -price, quantity, deadline);
        BookSide other = buy ? asks : bids;
        for (long left = quantity; left > 0 && bestAsk() != NO_PRICE && bestBid() >= bestAsk(); ) {
            long resting = other.nextToTrade();
            long traded = Math.min(left, Order.LEFT.get(orders, resting));
            trades.trade(Order.ID.get(orders, resting), id, other.bestPrice(), traded);
            reduce(resting, traded);
            reduce(row, traded);
            left -= traded;
        }
    }

    /** Removes an order, and says whether it was in the book. */
    public boolean cancel(long id) {
        long row = rowsById.get(id, -1);
        if (row >= 0) {
            reduce(row, Order.LEFT.get(orders, row));
        }
        return row >= 0;
    }

    /**
     * Applies a trade that was matched elsewhere, as a feed reports it. Says whether the order was in the book.
     *
     * @throws IllegalArgumentException if the quantity is not positive, or is more than the order has left
     */
    public boolean execute(long id, long quantity) {
        checkPositive("quantity", quantity);
        long row = rowsById.get(id, -1);
        if (row < 0) {
            return false;
        }
        long left = Order.LEFT.get(orders, row);
        if (quantity > left) {
            throw new IllegalArgumentException(
                    "cannot execute " + quantity + " of order " + id + ", which has " + left + " left");
        }
        reduce(row, quantity);
        return true;
    }

    /** Removes the orders whose deadline is {@code now} or earlier, and returns how many. */
    public long expire(long now) {
        long before = orders();
        while (!timers.isEmpty() && DEADLINE.get(timers, 0) <= now) {
            long row = ROW.get(timers, 0);
            reduce(row, Order.LEFT.get(orders, row));
        }
        return before - orders();
    }

    /** The highest price to buy at, or {@link #NO_PRICE}. */
    public long bestBid() {
        return bids.bestPrice();
    }

    /** The lowest price to sell at, or {@link #NO_PRICE}. */
    public long bestAsk() {
        return asks.bestPrice();
    }

    /** How many orders are in the book. */
    public long orders() {
        return pool.len();
    }

    /** The quantity of all orders on one side at a price. */
    public long quantityAt(boolean buy, long price) {
        return buy ? bids.quantityAt(price) : asks.quantityAt(-price);
    }

    /** Gives the book's memory back to the arena. */
    @Override
    public void close() {
        scope.close();
    }

    private long rest(long id, long rank, long quantity, long deadline) {
        timers.grow(deadline == NEVER ? 0 : 1);
        long row = pool.alloc();
        try {
            rowsById.put(id, row);
            side(rank).enqueue(row, rank, quantity);
        } catch (RuntimeException refused) {
            rowsById.delete(id);
            pool.free(row);
            throw refused;
        }
        Order.ID.set(orders, row, id);
        Order.TIMER.set(orders, row, -1);
        if (deadline != NEVER) {
            long timer = timers.appendZero();
            DEADLINE.set(timers, timer, deadline);
            ROW.set(timers, timer, row);
            expiry.push();
        }
        return row;
    }

    private void reduce(long row, long quantity) {
        if (side(Order.RANK.get(orders, row)).reduce(row, quantity) == 0) {
            if (Order.TIMER.get(orders, row) >= 0) {
                expiry.remove(Order.TIMER.get(orders, row));
            }
            rowsById.delete(Order.ID.get(orders, row));
            pool.free(row);
        }
    }

    private BookSide side(long rank) {
        return rank > 0 ? bids : asks;
    }

    private static void checkPositive(String what, long value) {
        if (value <= 0) {
            throw new IllegalArgumentException("the " + what + " must be positive: " + value);
        }
    }
}
