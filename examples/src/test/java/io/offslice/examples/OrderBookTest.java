package io.offslice.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import io.offslice.ArenaLimitException;
import io.offslice.SliceArena;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrderBookTest {
    private record Order(long id, boolean buy, long price, long quantity) {}

    /** The plain book is a list in order of arrival. */
    private final List<Order> plain = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"1, 6, 3", "2, 400, 2", "3, 400, 40", "4, 400, 100000"})
    void agreesWithAPlainBook(long seed, int ids, int prices) {
        SplittableRandom random = new SplittableRandom(seed);
        long[] pool = random.longs(ids).toArray();
        pool[0] = 0;
        try (SliceArena arena = SliceArena.ofConfined()) {
            try (OrderBook book = new OrderBook(arena)) {
                for (int step = 0; step < 4000; step++) {
                    Order order = new Order(
                            pool[random.nextInt(ids)],
                            random.nextBoolean(),
                            1 + random.nextInt(prices),
                            1 + random.nextInt(5));
                    // Phases of filling and of draining, so that levels and the index both grow and empty.
                    Order touched = apply(book, order, step / 1000 % 2 == 0, random.nextBoolean());
                    assertEquals(plain.size(), book.orders());
                    assertSide(book, true, book.bestBid(), touched.price());
                    assertSide(book, false, book.bestAsk(), touched.price());
                }
            }
            assertEquals(0, arena.stats().liveBlocks());
        }
    }

    private Order apply(OrderBook book, Order order, boolean filling, boolean cancel) {
        Order resting =
                plain.stream().filter(o -> o.id() == order.id()).findAny().orElse(null);
        if (resting == null) {
            assertFalse(cancel ? book.cancel(order.id()) : book.execute(order.id(), 1));
            if (filling) {
                book.add(order.id(), order.buy(), order.price(), order.quantity());
                plain.add(order);
            }
            return order;
        }
        long traded = cancel ? resting.quantity() : Math.min(order.quantity(), resting.quantity());
        assertTrue(cancel ? book.cancel(order.id()) : book.execute(order.id(), traded));
        plain.set(
                plain.indexOf(resting),
                new Order(resting.id(), resting.buy(), resting.price(), resting.quantity() - traded));
        plain.removeIf(o -> o.quantity() == 0);
        return resting;
    }

    private void assertSide(OrderBook book, boolean buy, long best, long price) {
        List<Order> side = plain.stream().filter(o -> o.buy() == buy).toList();
        assertEquals(side.stream().mapToLong(Order::price).distinct().count(), book.levels(buy));
        assertEquals(
                side.stream()
                        .filter(o -> o.price() == price)
                        .mapToLong(Order::quantity)
                        .sum(),
                book.quantityAt(buy, price));
        var first = side.stream().reduce((a, b) -> (buy ? b.price() > a.price() : b.price() < a.price()) ? b : a);
        assertEquals(first.map(Order::price).orElse(OrderBook.NO_PRICE), best);
        first.ifPresent(order -> assertEquals(order.id(), book.nextToTrade(buy)));
    }

    @Test
    void refusesBadMessagesAndStaysAsItWas() {
        try (SliceArena arena = SliceArena.builder().checked().build();
                OrderBook book = new OrderBook(arena)) {
            book.add(1, true, 100, 5);
            assertRefused("order 1 is already in the book", () -> book.add(1, false, 101, 1));
            assertRefused("the price must be positive: 0", () -> book.add(2, true, 0, 1));
            assertRefused("the quantity must be positive: -1", () -> book.add(2, true, 100, -1));
            assertRefused("the quantity must be positive: -1", () -> book.execute(1, -1));
            assertRefused("cannot execute 6 of order 1, which has 5 left", () -> book.execute(1, 6));
            assertRefused(
                    "order 2 would overflow the quantity at price 100", () -> book.add(2, true, 100, Long.MAX_VALUE));
            assertThrows(NoSuchElementException.class, () -> book.nextToTrade(false));
            assertEquals(1, book.orders());
            assertEquals(5, book.quantityAt(true, 100));
            assertEquals(1, book.nextToTrade(true));
        }
    }

    private static void assertRefused(String message, Executable call) {
        assertEquals(message, assertThrows(IllegalArgumentException.class, call).getMessage());
    }

    @ParameterizedTest
    @CsvSource({"1", "50", "1000000"})
    void aFullArenaLosesNoOrder(long prices) {
        try (SliceArena arena = SliceArena.builder().limit(1 << 20).build();
                OrderBook book = new OrderBook(arena)) {
            assertThrows(ArenaLimitException.class, () -> {
                for (long id = 0; id < 1 << 20; id++) {
                    book.add(id, true, 1 + id % prices, 1);
                }
            });
            long orders = book.orders();
            assertEquals(Math.min(orders, prices), book.levels(true));
            for (long id = orders - 1; id >= 0; id--) {
                assertTrue(book.cancel(id));
            }
            assertEquals(0, book.levels(true));
        }
    }

    @Test
    void makesNoGarbageOnceWarm() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (SliceArena arena = SliceArena.ofConfined();
                OrderBook book = new OrderBook(arena)) {
            long least = Long.MAX_VALUE;
            for (int round = 0; round < 20 && least > 0; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (long id = 0; id < 500; id++) {
                    book.add(id, id % 2 == 0, 1 + id % 31, 2);
                }
                for (long id = 0; id < 500; id++) {
                    book.execute(book.nextToTrade(id % 2 == 0), 1);
                    book.cancel(book.nextToTrade(id % 2 == 0));
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertEquals(0, least);
        }
    }

    @Test
    void theExampleDescribesItsBook() {
        assertTrue(OrderBookExample.run(0).contains("orders: 0\nbids: none\nasks: none\n"));
        String report = OrderBookExample.run(20_000);
        assertTrue(report.matches("(?s).*bids: \\d+ levels; the best has \\d+ at 9999,.*at 10001,.*"), report);
    }
}
