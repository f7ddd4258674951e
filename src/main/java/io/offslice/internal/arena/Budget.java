package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

import io.offslice.internal.arena.Refusal.Cause;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** A ceiling on the bytes that are taken from the system: one arena's, or several arenas' together. */
public final class Budget {
    public final long limit;

    /** What a refusal by this budget reports, which tells the user how to raise it. */
    final Cause whenSpent;

    private final AtomicLong reserved = new AtomicLong();

    public Budget(Cause whenSpent, long limit) {
        this.whenSpent = whenSpent;
        this.limit = limit;
    }

    public long reserved() {
        return reserved.get();
    }

    long available() {
        return limit - reserved.get();
    }

    /** Settles which of two arenas gets the last bytes. */
    private boolean charge(long bytes) {
        for (long before = reserved.get(); bytes <= limit - before; before = reserved.get()) {
            if (reserved.compareAndSet(before, before + bytes)) {
                return true;
            }
        }
        return false;
    }

    /** What one arena has charged to its own limit and to its budgets. One thread at a time may charge or refund. */
    static final class Account {
        final Budget own;

        /** The lowest of the limits. */
        final long limitPages;

        private final Budget[] all;

        /** Bytes that each budget is owed back. An Error can leave more here than the arena holds, until it closes. */
        private final long[] charged;

        Account(long limit, List<Budget> budgets) {
            own = new Budget(Cause.LIMIT, limit);
            all = new Budget[1 + budgets.size()];
            Arrays.setAll(all, i -> i == 0 ? own : budgets.get(i - 1));
            charged = new long[all.length];
            long lowest = limit;
            for (Budget budget : all) {
                lowest = Math.min(lowest, budget.limit);
            }
            limitPages = lowest >> PAGE_SHIFT;
        }

        /** The one with the least left. The arena's own limit wins a tie, and is left out on request if there are others. */
        Budget tightest(boolean withOwn) {
            Budget tightest = all[withOwn || all.length == 1 ? 0 : 1];
            for (int i = 1; i < all.length; i++) {
                tightest = all[i].available() < tightest.available() ? all[i] : tightest;
            }
            return tightest;
        }

        long availablePages() {
            return tightest(true).available() >> PAGE_SHIFT;
        }

        /** Charges all or none. */
        boolean charge(long pages) {
            for (int i = 0; i < all.length; i++) {
                if (!all[i].charge(pages << PAGE_SHIFT)) {
                    while (i > 0) {
                        refund(--i, pages << PAGE_SHIFT);
                    }
                    return false;
                }
                charged[i] += pages << PAGE_SHIFT;
            }
            return true;
        }

        void refund(long pages) {
            for (int i = 0; i < all.length; i++) {
                refund(i, pages << PAGE_SHIFT);
            }
        }

        /** For an arena that holds nothing any more. */
        void refundAll() {
            for (int i = 0; i < all.length; i++) {
                refund(i, charged[i]);
            }
        }

        private void refund(int budget, long bytes) {
            assert bytes <= charged[budget] : "more is refunded than was charged";
            all[budget].reserved.addAndGet(-bytes);
            charged[budget] -= bytes;
        }
    }
}
