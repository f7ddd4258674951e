package io.offslice.bench.wear;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class WearTest {
    @Test
    void everyMisuseThrowsWhatTheWearExpects() {
        assertDoesNotThrow(Wear::all);
    }

    @Test
    void aMisuseThatIsLetThroughOrThrowsSomethingElseEndsTheRun() {
        assertThrows(AssertionError.class, () -> Wear.outOfBounds(() -> {}));
        assertThrows(
                IllegalStateException.class,
                () -> Wear.outOfBounds(() -> {
                    throw new IllegalStateException();
                }));
    }
}
