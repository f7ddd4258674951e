package io.offslice.internal.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.ManagementFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackOffTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 99, 100, Integer.MAX_VALUE})
    void aPauseLeavesTheInterruptAsItWas(int attempt) {
        BackOff.pause(attempt);
        assertFalse(Thread.interrupted());
        Thread.currentThread().interrupt();
        BackOff.pause(attempt);
        assertTrue(Thread.interrupted());
    }

    @ParameterizedTest
    @CsvSource({"0, false, 0", "99, true, 0", "100, false, 1", "100, true, 2"})
    void aThreadSpinsAtFirstAndThenParksEvenIfItIsInterrupted(int attempt, boolean interrupted, int parks) {
        long before = timesParked();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        BackOff.pause(attempt);
        assertEquals(interrupted, Thread.interrupted());
        assertEquals(parks, timesParked() - before);
    }

    private static long timesParked() {
        return ManagementFactory.getThreadMXBean()
                .getThreadInfo(Thread.currentThread().threadId())
                .getWaitedCount();
    }
}
