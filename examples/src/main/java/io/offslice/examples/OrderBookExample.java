package io.offslice.examples;

import com.sun.management.ThreadMXBean;
import io.offslice.SliceArena;
import java.lang.management.ManagementFactory;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;

/** Runs a made-up stream of orders through an {@link OrderBook}, and prints what happened and what it cost. */
public final class OrderBookExample {
    private static final long DEFAULT_MESSAGES = 10_000_000;

    /** Ids are drawn from this many, which bounds the book. An order lives for up to as many messages. */
    private static final int IDS = 20_000;

    private static final long MIDDLE_PRICE = 10_000;

    /** Prices lie up to this far behind the middle, or a tenth as far across it, where they trade. */
    private static final int TICKS = 500;

    private OrderBookExample() {}

    /** Takes the number of messages, or nothing. */
    public static void main(String[] args) {
        if (args.length > 1 || (args.length == 1 && !args[0].matches("[0-9]{1,18}"))) {
            System.err.println(
                    "order-book: expected a number of messages, such as 1000000, but got: " + String.join(" ", args));
            System.exit(2);
        }
        long messages = args.length == 0 ? DEFAULT_MESSAGES : Long.parseLong(args[0]);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        SplittableRandom random = new SplittableRandom(1);
        AtomicLong trades = new AtomicLong();
        try (SliceArena arena = SliceArena.ofConfined();
                OrderBook book = new OrderBook(arena, (_, _, _, _) -> trades.incrementAndGet())) {
            long start = System.nanoTime();
            long expired = send(book, random, 0, messages / 2);
            long heapBefore = threads.getCurrentThreadAllocatedBytes();
            expired += send(book, random, messages / 2, messages);
            long heapBytes = threads.getCurrentThreadAllocatedBytes() - heapBefore;
            System.out.println("messages: " + messages + " in " + (System.nanoTime() - start) / 1_000_000 + " ms");
            System.out.println("trades: " + trades + ", orders expired: " + expired + ", resting: " + book.orders());
            System.out.println("best bid and ask: " + book.bestBid() + ", " + book.bestAsk());
            System.out.println("native bytes live: " + arena.stats().liveBytes());
            System.out.println("heap bytes allocated in the second half: " + heapBytes);
        }
    }

    /** Sends one message for each time, which cancels an id that is in the book or adds it. Returns how many expired. */
    private static long send(OrderBook book, SplittableRandom random, long from, long to) {
        long expired = 0;
        for (long now = from; now < to; now++) {
            expired += book.expire(now);
            long id = random.nextInt(IDS);
            if (!book.cancel(id)) {
                boolean buy = random.nextBoolean();
                long behind = random.nextLong(-TICKS / 10, TICKS);
                long price = MIDDLE_PRICE + (buy ? -behind : behind);
                book.add(id, buy, price, 1 + random.nextInt(100), now + 1 + random.nextInt(IDS));
            }
        }
        return expired;
    }
}
