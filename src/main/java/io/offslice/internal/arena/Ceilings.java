package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

import java.util.Arrays;
import java.util.List;

/** An arena's own limit and the budgets that it counts towards, charged together. Under the heap's lock. */
final class Ceilings {
    final Budget own;

    /** The lowest of the limits. */
    final long limitPages;

    private final Budget[] all;

    /** Bytes that each budget is owed back. An Error can leave more here than the arena holds, until it closes. */
    private final long[] charged;

    Ceilings(long limit, List<Budget> budgets) {
        own = new Budget(Budget.Kind.ARENA, limit);
        all = new Budget[1 + budgets.size()];
        Arrays.setAll(all, i -> i == 0 ? own : budgets.get(i - 1));
        charged = new long[all.length];
        long lowest = limit;
        for (Budget budget : all) {
            lowest = Math.min(lowest, budget.limit);
        }
        limitPages = lowest >> PAGE_SHIFT;
    }

    /** The one with the least room; of equals, the arena's own. */
    Budget tightest() {
        return tightestFrom(0);
    }

    /** The same among the budgets alone, if there are any. */
    Budget tightestShared() {
        return tightestFrom(Math.min(1, all.length - 1));
    }

    private Budget tightestFrom(int first) {
        Budget tightest = all[first];
        for (int i = first + 1; i < all.length; i++) {
            tightest = all[i].room() < tightest.room() ? all[i] : tightest;
        }
        return tightest;
    }

    long roomPages() {
        return tightest().room() >> PAGE_SHIFT;
    }

    /** Charges all or none. */
    boolean charge(long pages) {
        for (int i = 0; i < all.length; i++) {
            if (!all[i].charge(pages << PAGE_SHIFT)) {
                refund(pages, i);
                return false;
            }
            charged[i] += pages << PAGE_SHIFT;
        }
        return true;
    }

    void refund(long pages) {
        refund(pages, all.length);
    }

    private void refund(long pages, int budgets) {
        for (int i = 0; i < budgets; i++) {
            all[i].refund(pages << PAGE_SHIFT);
            charged[i] -= pages << PAGE_SHIFT;
        }
    }

    /** For an arena that holds nothing any more. */
    void refundAll() {
        for (int i = 0; i < all.length; i++) {
            all[i].refund(charged[i]);
            charged[i] = 0;
        }
    }
}
