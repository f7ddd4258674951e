package io.offslice.examples;

import io.offslice.SliceArena;

/**
 * A limit order book that lives in native memory and makes no garbage. It follows a feed, and so matches nothing
 * itself. One thread uses it at a time. A call that throws has left the orders as they were.
 */
public final class OrderBook implements AutoCloseable {
    /** The best price of an empty side. */
    public static final long NO_PRICE = 0;

    private final OrderIndex index;
    private final BookSide bids;
    private final BookSide asks;
    private long arrivals;

    /** An empty book, whose memory comes from the arena. */
    public OrderBook(SliceArena arena) {
        index = new OrderIndex(arena);
        bids = new BookSide(arena, true);
        asks = new BookSide(arena, false);
    }

    /**
     * Puts an order at the back of the queue at its price.
     *
     * @throws IllegalArgumentException if the id is in the book, or the price or the quantity is not positive
     */
    public void add(long id, boolean buy, long price, long quantity) {
        checkPositive("price", price);
        checkPositive("quantity", quantity);
        long row = index.add(id, buy, price, ++arrivals);
        try {
            side(buy).add(price, arrivals, id, quantity);
        } catch (RuntimeException refused) {
            index.remove(row);
            throw refused;
        }
    }

    /** Removes an order, and says whether it was in the book. */
    public boolean cancel(long id) {
        return reduce(id, BookSide.ALL);
    }

    /**
     * Trades some of an order, which keeps its place or, if nothing is left, goes. Says whether it was in the book.
     *
     * @throws IllegalArgumentException if the quantity is not positive, or is more than the order has left
     */
    public boolean execute(long id, long quantity) {
        checkPositive("quantity", quantity);
        return reduce(id, quantity);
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
        return index.size();
    }

    /** How many prices have an order on one side. */
    public long levels(boolean buy) {
        return side(buy).levels();
    }

    /** The quantity of all orders on one side at a price. */
    public long quantityAt(boolean buy, long price) {
        return side(buy).quantityAt(price);
    }

    /**
     * The id of the order that is next to trade on one side: the oldest at the best price.
     *
     * @throws java.util.NoSuchElementException if that side is empty
     */
    public long nextToTrade(boolean buy) {
        return side(buy).nextToTrade();
    }

    /** Gives the book's memory back to the arena. */
    @Override
    public void close() {
        index.close();
        bids.close();
        asks.close();
    }

    private boolean reduce(long id, long quantity) {
        long row = index.find(id);
        if (row >= 0 && side(index.isBuy(row)).reduce(index.price(row), index.arrival(row), quantity) == 0) {
            index.remove(row);
        }
        return row >= 0;
    }

    private BookSide side(boolean buy) {
        return buy ? bids : asks;
    }

    private static void checkPositive(String what, long value) {
        if (value <= 0) {
            throw new IllegalArgumentException("the " + what + " must be positive: " + value);
        }
    }
}
