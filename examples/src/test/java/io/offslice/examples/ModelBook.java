package io.offslice.examples;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A matching engine on the JDK's collections, for {@link OrderBook} to agree with. */
final class ModelBook {
    record Trade(long restingId, long incomingId, long price, long quantity) {}

    private static final class Resting {
        final long id;
        final long deadline;
        long left;

        Resting(long id, long deadline, long left) {
            this.id = id;
            this.deadline = deadline;
            this.left = left;
        }
    }

    /** From each price, the best first, to its orders, the oldest first. */
    private final TreeMap<Long, List<Resting>> bids = new TreeMap<>(Comparator.reverseOrder());

    private final TreeMap<Long, List<Resting>> asks = new TreeMap<>();

    List<Trade> add(long id, boolean buy, long price, long quantity, long deadline) {
        List<Trade> trades = new ArrayList<>();
        long left = quantity;
        for (var level : side(!buy).headMap(price, true).entrySet()) {
            for (Resting resting : level.getValue()) {
                long traded = Math.min(left, resting.left);
                if (traded > 0) {
                    trades.add(new Trade(resting.id, id, level.getKey(), traded));
                    resting.left -= traded;
                    left -= traded;
                }
            }
        }
        side(buy).computeIfAbsent(price, _ -> new ArrayList<>()).add(new Resting(id, deadline, left));
        remove(order -> order.left == 0);
        return trades;
    }

    /** What an order has left, or 0 if it is not in the book. */
    long left(long id) {
        return all().stream()
                .filter(order -> order.id == id)
                .mapToLong(order -> order.left)
                .sum();
    }

    void reduce(long id, long quantity) {
        all().stream().filter(order -> order.id == id).forEach(order -> order.left -= quantity);
        remove(order -> order.left == 0);
    }

    long expire(long now) {
        long before = orders();
        remove(order -> order.deadline <= now);
        return before - orders();
    }

    long orders() {
        return all().size();
    }

    long bestPrice(boolean buy) {
        return side(buy).isEmpty() ? OrderBook.NO_PRICE : side(buy).firstKey();
    }

    long quantityAt(boolean buy, long price) {
        return side(buy).getOrDefault(price, List.of()).stream()
                .mapToLong(order -> order.left)
                .sum();
    }

    private NavigableMap<Long, List<Resting>> side(boolean buy) {
        return buy ? bids : asks;
    }

    private List<Resting> all() {
        List<Resting> all = new ArrayList<>();
        bids.values().forEach(all::addAll);
        asks.values().forEach(all::addAll);
        return all;
    }

    private void remove(Predicate<Resting> gone) {
        for (var side : List.of(bids, asks)) {
            side.values().forEach(queue -> queue.removeIf(gone));
            side.values().removeIf(List::isEmpty);
        }
    }
}
