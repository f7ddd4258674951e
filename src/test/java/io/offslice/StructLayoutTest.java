package io.offslice;

import static java.lang.foreign.MemoryLayout.paddingLayout;
import static java.lang.foreign.MemoryLayout.sequenceLayout;
import static java.lang.foreign.MemoryLayout.structLayout;
import static java.lang.foreign.MemoryLayout.unionLayout;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.element.ElementType;
import io.offslice.testing.Arenas;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which layouts a {@link StructSlice} takes, tells apart, aligns and prints. */
class StructLayoutTest {
    private final SliceArena arena = SliceArena.ofConfined();

    @AfterEach
    void closeArena() {
        arena.close();
    }

    @Test
    void saysWhatPaddingALayoutLacks() {
        MemoryLayout unpadded = structLayout(JAVA_LONG, JAVA_BYTE);
        String message = assertThrows(IllegalArgumentException.class, () -> StructSlice.nil(arena, unpadded))
                .getMessage();
        assertTrue(message.endsWith("add MemoryLayout.paddingLayout(7) at its end"), message);
    }

    @Test
    void anAddressIsFoundAtAnyDepth() {
        assertTrue(ElementType.of(structLayout(JAVA_LONG, sequenceLayout(2, unionLayout(ADDRESS)))).holdsAddresses);
        assertFalse(ElementType.of(structLayout(JAVA_LONG, sequenceLayout(2, unionLayout(JAVA_LONG)))).holdsAddresses);
    }

    @Test
    void aLayoutIsAnalysedOnce() {
        MemoryLayout point = structLayout(JAVA_INT, JAVA_INT);
        assertSame(ElementType.of(point), ElementType.of(point));
    }

    @Test
    void layoutsThatDifferInShapeAreToldApart() {
        List<MemoryLayout> layouts = List.of(
                structLayout(JAVA_INT, JAVA_INT),
                structLayout(JAVA_INT, JAVA_FLOAT),
                structLayout(JAVA_INT, JAVA_INT.withOrder(ByteOrder.BIG_ENDIAN)),
                structLayout(JAVA_INT, JAVA_INT).withByteAlignment(8),
                structLayout(JAVA_INT, paddingLayout(4)),
                structLayout(JAVA_INT, structLayout(JAVA_INT)),
                sequenceLayout(2, JAVA_INT),
                unionLayout(JAVA_LONG),
                structLayout(JAVA_LONG),
                structLayout(ADDRESS));
        for (MemoryLayout a : layouts) {
            for (MemoryLayout b : layouts) {
                if (!a.equals(b)) {
                    StructSlice s = StructSlice.make(arena, a, 1);
                    StructSlice t = StructSlice.make(arena, b, 1);
                    assertThrows(IllegalArgumentException.class, () -> s.assign(t));
                    assertThrows(IllegalArgumentException.class, () -> s.appendElement(t, 0));
                    assertThrows(IllegalArgumentException.class, () -> s.setElement(0, t, 0));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {16, 64, 256, 8192, 16384, 65536})
    @Tag("long")
    void elementsStayAlignedThroughGrowth(long alignment) {
        for (long size : new long[] {alignment, 3 * alignment}) {
            MemoryLayout layout = structLayout(JAVA_LONG.withName("n"), paddingLayout(size - 8))
                    .withByteAlignment(alignment);
            StructField.OfLong n = StructField.ofLong(layout, "n");
            for (Arenas kind : Arenas.values()) {
                try (SliceArena own = kind.open();
                        SliceScope scope = own.newScope()) {
                    StructSlice s = StructSlice.nil(scope, layout);
                    for (long i = 0; i < 40; i++) {
                        n.set(s, s.appendZero(), i);
                        for (StructSlice made : List.of(s, s.copy(), StructSlice.make(scope, layout, i + 1))) {
                            assertEquals(0, made.asSegment().address() % alignment);
                        }
                    }
                    for (long i = 0; i < 40; i++) {
                        assertEquals(i, n.get(s, i));
                    }
                }
            }
        }
    }

    @Test
    void zeroSizeElementsTakeNoMemoryAndNoTime() {
        long len = 1L << 62;
        StructComparator unasked = (_, _, _, _) -> {
            throw new AssertionError();
        };
        StructSlice s = StructSlice.make(arena, structLayout(), len);
        assertTrue(s.reverse().sortFunc(unasked).sortStableFunc(unasked).isSortedFunc(unasked));
        assertEquals(0, s.maxFunc(unasked));
        assertEquals(len, s.appendZero());
        s.insertZero(3)
                .insertElement(1, s, len)
                .appendElement(MemorySegment.NULL, 0)
                .swap(0, len);
        s.setElement(len, MemorySegment.NULL, 0);
        s.getElement(len, MemorySegment.NULL, 0);
        assertEquals(len + 4, s.len());
        assertEquals(len, s.binarySearchFunc(len, (_, i, target) -> Long.compare(i, target)));
        assertEquals("[{} {}]", s.slice(0, 2).toString());
        assertThrows(IllegalArgumentException.class, () -> s.repeat(2));
        assertEquals(0, arena.stats().reservedBytes());
    }

    @Test
    void printsAsGoDoes() {
        MemoryLayout layout = structLayout(
                JAVA_BOOLEAN.withName("flag"),
                JAVA_BYTE.withName("tag"),
                paddingLayout(2),
                JAVA_INT.withOrder(ByteOrder.BIG_ENDIAN).withName("big"),
                unionLayout(JAVA_DOUBLE.withName("real"), JAVA_LONG),
                sequenceLayout(2, structLayout(JAVA_INT.withName("n"))).withName("pair"),
                ADDRESS.withName("next"));
        StructSlice s = StructSlice.make(arena, layout, 2);
        StructField.ofBoolean(layout, "flag").set(s, 1, true);
        StructField.ofByte(layout, "tag").set(s, 1, (byte) -1);
        StructField.ofInt(layout, "big").set(s, 1, 258);
        StructField.ofDouble(layout, "real").set(s, 1, 2.5e6);
        StructField.ofInt(layout, "pair[1].n").set(s, 1, -4);
        StructField.ofAddress(layout, "next").set(s, 1, 0xbeef);
        assertEquals("[{false 0 0 {0} [{0} {0}] <nil>} {true 255 258 {2.5e+06} [{0} {-4}] 0xbeef}]", s.toString());
    }

    @Test
    void cutsLongListsShort() {
        String row = "[" + "0 ".repeat(32) + "... 8 more] ";
        assertEquals(
                "[" + row.repeat(32) + "... 1 more]",
                StructSlice.make(arena, sequenceLayout(40, JAVA_INT), 33).toString());
    }
}
