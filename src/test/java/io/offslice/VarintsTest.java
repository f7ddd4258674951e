package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.HexFormat;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VarintsTest {
    private static final HexFormat HEX = HexFormat.of();

    @ParameterizedTest
    @CsvSource({
        "00, 0, 0",
        "01, 1, -1",
        "7f, 127, -64",
        "8001, 128, 64",
        "ac02, 300, 150",
        "ffffffffffffffff7f, 9223372036854775807, -4611686018427387904",
        "feffffffffffffffff01, -2, 9223372036854775807",
        "ffffffffffffffffff01, -1, -9223372036854775808"
    })
    void hasTheBytesOfProtocolBuffers(String hex, long unsigned, long signed) {
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice s = Varints.appendSigned(Varints.appendUnsigned(ByteSlice.nil(arena), unsigned), signed);
            assertEquals(hex + hex, HEX.formatHex(s.toArray()));
            assertEquals(unsigned, Varints.getUnsigned(s, 0));
            assertEquals(signed, Varints.getSigned(s, hex.length() / 2));
        }
    }

    @Property
    void readsBackWhatItWroteAndNothingLess(@ForAll long any, @ForAll @IntRange(max = 63) int shift) {
        long value = Long.reverse(any) >>> shift;
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice whole = ByteSlice.make(arena, 16).fill((byte) 0x55);
            byte[] bytes = Varints.appendUnsigned(whole.slice(0, 0), value).toArray();
            assertEquals(Math.ceilDiv(Long.toBinaryString(value).length(), 7), bytes.length);
            assertEquals(16 - bytes.length, Bytes.count(whole, bytes.length, 16, (byte) 0x55));
            for (int cut = 0; cut <= bytes.length; cut++) {
                for (Placed p : Placed.everyWay(arena, Arrays.copyOf(bytes, cut), new byte[] {1})) {
                    ByteSlice s = p.s().reslice(0, p.to());
                    if (cut == bytes.length) {
                        assertEquals(cut, Varints.sizeAt(s, p.from()));
                        assertEquals(value, Varints.getUnsigned(s, p.from()));
                    } else {
                        assertEquals(0, Varints.sizeAt(s, p.from()));
                        assertThrows(IndexOutOfBoundsException.class, () -> Varints.getUnsigned(s, p.from()));
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "80808080808080808002",
                "ffffffffffffffffff7f",
                "8080808080808080808000",
                "ffffffffffffffffffffffff"
            })
    void refusesAValuePast64Bits(String hex) {
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice s = ByteSlice.nil(arena).appendAll(HEX.parseHex(hex));
            assertEquals(
                    "varint overflows a 64-bit integer",
                    assertThrows(IllegalArgumentException.class, () -> Varints.sizeAt(s, 0))
                            .getMessage());
            assertThrows(IllegalArgumentException.class, () -> Varints.getSigned(s, 0));
        }
    }

    @Test
    void theIndexIsCheckedAsASliceExpression() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice s = ByteSlice.make(arena, 2, 16);
            assertEquals(
                    "slice bounds out of range [3:2]",
                    assertThrows(IndexOutOfBoundsException.class, () -> Varints.sizeAt(s, 3))
                            .getMessage());
            assertThrows(IndexOutOfBoundsException.class, () -> Varints.getUnsigned(s, -1));
        }
    }
}
