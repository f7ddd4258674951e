package io.offslice.examples;

import com.sun.management.ThreadMXBean;
import io.offslice.SliceArena;
import java.lang.management.ManagementFactory;
import java.util.SplittableRandom;

/** Runs a made-up stream of orders through an {@link OrderBook}, and prints the book and what it cost. */
public final class OrderBookExample {
    private static final long DEFAULT_MESSAGES = 10_000_000;

    /** Ids are drawn from this many, which bounds the book. */
    private static final int IDS = 20_000;

    private static final long MIDDLE_PRICE = 10_000;

    /** Prices lie up to this far from the middle. */
    private static final int TICKS = 500;

    private OrderBookExample() {}

    /** Takes the number of messages, or nothing. */
    public static void main(String[] args) {
        if (args.length > 1 || (args.length == 1 && !args[0].matches("[0-9]{1,18}"))) {
            System.err.println(
                    "order-book: expected a number of messages, such as 1000000, but got: " + String.join(" ", args));
            System.exit(2);
        }
        System.out.print(run(args.length == 0 ? DEFAULT_MESSAGES : Long.parseLong(args[0])));
    }

    static String run(long messages) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        SplittableRandom random = new SplittableRandom(1);
        try (SliceArena arena = SliceArena.ofConfined();
                OrderBook book = new OrderBook(arena)) {
            long start = System.nanoTime();
            send(book, random, messages / 2);
            long heapBefore = threads.getCurrentThreadAllocatedBytes();
            send(book, random, messages - messages / 2);
            long heapBytes = threads.getCurrentThreadAllocatedBytes() - heapBefore;
            long millis = (System.nanoTime() - start) / 1_000_000;
            return "messages: " + messages + " in " + millis + " ms\n"
                    + "orders: " + book.orders() + "\n"
                    + describe("bids", book, true, book.bestBid())
                    + describe("asks", book, false, book.bestAsk())
                    + "native bytes live: " + arena.stats().liveBytes() + "\n"
                    + "heap bytes allocated in the second half: " + heapBytes + "\n";
        }
    }

    /** An id that is in the book is cancelled or traded, and one that is not is added. */
    private static void send(OrderBook book, SplittableRandom random, long messages) {
        for (long i = 0; i < messages; i++) {
            long id = random.nextInt(IDS);
            if (!(random.nextInt(4) == 0 ? book.execute(id, 1) : book.cancel(id))) {
                boolean buy = random.nextBoolean();
                // Most orders are near the middle.
                long distance = 1 + random.nextLong(1 + random.nextLong(TICKS));
                book.add(id, buy, MIDDLE_PRICE + (buy ? -distance : distance), 1 + random.nextInt(100));
            }
        }
    }

    private static String describe(String side, OrderBook book, boolean buy, long best) {
        if (best == OrderBook.NO_PRICE) {
            return side + ": none\n";
        }
        return side + ": " + book.levels(buy) + " levels; the best has " + book.quantityAt(buy, best) + " at " + best
                + ", led by order " + book.nextToTrade(buy) + "\n";
    }
}
