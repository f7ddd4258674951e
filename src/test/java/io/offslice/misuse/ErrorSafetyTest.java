package io.offslice.misuse;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An Error at any call or {@code new} gives no block two owners, and leaves no lock held, which would hang this. */
@Tag("long")
class ErrorSafetyTest {
    @ParameterizedTest(name = "shared: {0}")
    @ValueSource(booleans = {false, true})
    @Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void anErrorAtEachPointInTurn(boolean shared) throws ReflectiveOperationException {
        int errors = (int) new Overflows()
                .loadClass(Struck.class.getName())
                .getMethod("run", boolean.class)
                .invoke(null, shared);
        assertTrue(errors > 2000, "only " + errors + " points were found");
    }
}
