package io.offslice.internal.go;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class GoFormatTest {
    @Test
    void aTieGoesToTheEvenDigitExceptInAFloatThatIsAPowerOfTwo() {
        assertEquals("0.00024414063", GoFormat.of(0x1p-12f));
        assertEquals("-0.00024414063", GoFormat.of(-0x1p-12f));
        assertEquals("2.0971522e+06", GoFormat.of(0x1p21f + 0.25f));
        assertEquals("2.9802322387695312e-08", GoFormat.of(0x1p-25));
    }
}
