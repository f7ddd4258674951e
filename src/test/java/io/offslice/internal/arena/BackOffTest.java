package io.offslice.internal.arena;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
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
}
