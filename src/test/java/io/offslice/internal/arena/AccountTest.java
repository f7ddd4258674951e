package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.PAGE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.arena.Refusal.Cause;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What one arena charges to its own limit and to a budget that it shares. */
class AccountTest {
    private final Budget shared = new Budget(Cause.BUDGET, 10 * PAGE);
    private final Budget.Account account = new Budget.Account(8 * PAGE, List.of(shared));
    private final Budget.Account neighbour = new Budget.Account(100 * PAGE, List.of(shared));

    @Test
    void aChargeThatOneBudgetRefusesLeavesAllAsTheyWere() {
        assertTrue(neighbour.charge(5));
        assertFalse(account.charge(6));
        assertEquals(0, account.own.reserved());
        assertEquals(5, account.availablePages());
        assertTrue(account.charge(5));
        assertEquals(10 * PAGE, shared.reserved());
    }

    @Test
    void refundingAllReturnsWhatThisArenaStillOwesAndNoMore() {
        assertTrue(neighbour.charge(2));
        assertTrue(account.charge(7));
        account.refund(3);
        assertEquals(6 * PAGE, shared.reserved());
        account.refundAll();
        assertEquals(0, account.own.reserved());
        assertEquals(2 * PAGE, shared.reserved());
    }

    @Test
    void theArenasOwnLimitWinsATie() {
        assertEquals(List.of(8L, 10L), List.of(account.limitPages, neighbour.limitPages));
        assertTrue(neighbour.charge(2));
        assertSame(account.own, account.tightest(true));
        assertSame(shared, account.tightest(false));
        assertTrue(neighbour.charge(1));
        assertSame(shared, account.tightest(true));
    }
}
