package io.offslice.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import io.offslice.ArenaLimitException;
import io.offslice.SliceArena;
import io.offslice.examples.ModelBook.Trade;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrderBookTest {
    private final List<Trade> trades = new ArrayList<>();

    private OrderBook open(SliceArena arena) {
        return new OrderBook(
                arena,
                (resting, incoming, price, quantity) -> trades.add(new Trade(resting, incoming, price, quantity)));
    }

    @Test
    void theBestPriceTradesFirstAndThenTheOldestOrder() {
        try (SliceArena arena = SliceArena.builder().checked().build();
                OrderBook book = open(arena)) {
            book.add(1, false, 101, 5);
            book.add(2, false, 100, 5);
            book.add(3, false, 100, 5);
            book.add(4, false, 102, 5);
            book.add(5, true, 101, 7);
            book.add(6, true, 101, 10);
            assertEquals(
                    List.of(
                            new Trade(2, 5, 100, 5),
                            new Trade(3, 5, 100, 2),
                            new Trade(3, 6, 100, 3),
                            new Trade(1, 6, 101, 5)),
                    trades);
            assertEquals(2, book.quantityAt(true, 101));
            assertEquals(102, book.bestAsk());
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 6, 3", "2, 400, 2", "3, 400, 40", "4, 400, 100000"})
    void agreesWithTheModel(long seed, int idCount, int prices) {
        SplittableRandom random = new SplittableRandom(seed);
        long[] ids = random.longs(idCount).toArray();
        ids[0] = 0;
        ModelBook model = new ModelBook();
        long expired = 0;
        long traded = 0;
        try (SliceArena arena = SliceArena.builder().checked().build();
                OrderBook book = open(arena)) {
            for (long now = 0; now < 4000; now++) {
                long id = ids[random.nextInt(idCount)];
                boolean buy = random.nextBoolean();
                // In every other phase the sides do not cross, so that queues grow long before they trade.
                long price = 1 + random.nextInt(prices) + (buy || now / 500 % 2 == 1 ? 0L : prices);
                long left = model.left(id);
                if (left == 0) {
                    assertFalse(buy ? book.cancel(id) : book.execute(id, 1));
                    long quantity = 1L + random.nextInt(random.nextInt(10) == 0 ? 100 : 5);
                    long deadline = random.nextInt(4) == 0 ? OrderBook.NEVER : now + random.nextInt(idCount);
                    book.add(id, buy, price, quantity, deadline);
                    assertEquals(model.add(id, buy, price, quantity, deadline), trades);
                    traded += trades.size();
                    trades.clear();
                } else {
                    long quantity = buy ? left : 1 + random.nextLong(left);
                    assertTrue(buy ? book.cancel(id) : book.execute(id, quantity));
                    model.reduce(id, quantity);
                }
                long due = model.expire(now);
                expired += due;
                assertEquals(due, book.expire(now));
                assertEquals(model.orders(), book.orders());
                assertEquals(model.bestPrice(true), book.bestBid());
                assertEquals(model.bestPrice(false), book.bestAsk());
                for (long at : List.of(price, book.bestBid(), book.bestAsk())) {
                    assertEquals(model.quantityAt(true, at), book.quantityAt(true, at));
                    assertEquals(model.quantityAt(false, at), book.quantityAt(false, at));
                }
            }
        }
        assertTrue(expired > 100 && traded > 100, expired + " expired, " + traded + " trades");
    }

    @Test
    void refusesBadMessagesAndStaysAsItWas() {
        try (SliceArena arena = SliceArena.builder().checked().build();
                OrderBook book = open(arena)) {
            book.add(1, true, 100, 5);
            assertRefused("order 1 is already in the book", () -> book.add(1, false, 99, 1));
            assertRefused("the price must be positive: 0", () -> book.add(2, true, 0, 1));
            assertRefused("the quantity must be positive: -1", () -> book.add(2, true, 100, -1));
            assertRefused("the quantity must be positive: -1", () -> book.execute(1, -1));
            assertRefused("cannot execute 6 of order 1, which has 5 left", () -> book.execute(1, 6));
            assertRefused(
                    "order 2 would overflow the quantity at price 100", () -> book.add(2, true, 100, Long.MAX_VALUE));
            assertEquals(1, book.orders());
            assertEquals(5, book.quantityAt(true, 100));
            assertEquals(List.of(), trades);
        }
    }

    private static void assertRefused(String message, Executable call) {
        assertEquals(message, assertThrows(IllegalArgumentException.class, call).getMessage());
    }

    @ParameterizedTest
    @CsvSource({"1", "50", "1000000"})
    void aFullArenaLosesNoOrder(long prices) {
        try (SliceArena arena = SliceArena.builder().limit(1 << 20).build();
                OrderBook book = open(arena)) {
            assertThrows(ArenaLimitException.class, () -> {
                for (long id = 0; id < 1 << 20; id++) {
                    book.add(id, true, 1 + id % prices, 1, id);
                }
            });
            long orders = book.orders();
            assertFalse(book.cancel(orders), "the refused order is in the book");
            assertEquals(orders / 2, book.expire(orders / 2 - 1));
            for (long id = orders / 2; id < orders; id++) {
                assertTrue(book.cancel(id));
            }
            assertEquals(0, book.orders());
            assertEquals(OrderBook.NO_PRICE, book.bestBid());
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
                    book.add(id, id % 2 == 0, 1 + id % 31, 2 + id % 3, id % 7);
                    book.execute(id / 2, 1);
                    book.cancel(id / 3);
                }
                book.expire(7);
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertEquals(0, least);
        }
    }

    /** The smallest object has 16 bytes, so one for each message would not fit the heap. */
    @Test
    @Tag("long")
    void theExampleRunsInAHeapThatIsNeverCollected(@TempDir Path directory) throws Exception {
        String output = NeverCollected.run(OrderBookExample.class, "1000000", directory);
        assertTrue(
                Pattern.compile("trades: [1-9]\\d*, orders expired: [1-9]\\d*, resting: [1-9]")
                        .matcher(output)
                        .find(),
                output);
    }
}
