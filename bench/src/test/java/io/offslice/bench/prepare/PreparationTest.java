package io.offslice.bench.prepare;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class PreparationTest {
    @Test
    void everyMisuseThrowsWhatIsExpected() {
        assertDoesNotThrow(PeerUsage::heapLists);
        assertDoesNotThrow(Preparation::offslice);
        assertDoesNotThrow(PeerUsage::agrona);
        assertDoesNotThrow(PeerUsage::netty);
    }

    @Test
    void oneForeignIndexCheckInAHundredFails() {
        assertEquals(30_000, Preparation.catchForeignIndexErrors());
    }

    @Test
    void aMisuseThatIsLetThroughOrThrowsSomethingElseEndsTheRun() {
        assertThrows(AssertionError.class, () -> Preparation.outOfBounds(() -> {}));
        assertThrows(
                IllegalStateException.class,
                () -> Preparation.outOfBounds(() -> {
                    throw new IllegalStateException();
                }));
    }
}
