package io.offslice.foreign;

import static java.lang.foreign.MemoryLayout.paddingLayout;
import static java.lang.foreign.MemoryLayout.sequenceLayout;
import static java.lang.foreign.MemoryLayout.structLayout;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.GoHeader;
import io.offslice.LongSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.StructField;
import io.offslice.StructSlice;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What C and Go must both see in a slice, and what Java must see of their work. */
abstract class PeerContract {
    static final MemoryLayout ORDER = structLayout(
            JAVA_BYTE.withName("side"),
            paddingLayout(1),
            JAVA_SHORT.withName("venue"),
            JAVA_INT.withName("quantity"),
            JAVA_LONG.withName("id"),
            JAVA_DOUBLE.withName("price"),
            structLayout(JAVA_FLOAT.withName("x"), JAVA_FLOAT.withName("y")).withName("origin"),
            sequenceLayout(3, JAVA_CHAR).withName("flags"),
            paddingLayout(2),
            ADDRESS.withName("owner"));
    static final StructField.OfByte SIDE = StructField.ofByte(ORDER, "side");
    static final StructField.OfShort VENUE = StructField.ofShort(ORDER, "venue");
    static final StructField.OfInt QUANTITY = StructField.ofInt(ORDER, "quantity");
    static final StructField.OfLong ID = StructField.ofLong(ORDER, "id");
    static final StructField.OfDouble PRICE = StructField.ofDouble(ORDER, "price");
    static final StructField.OfFloat X = StructField.ofFloat(ORDER, "origin.x");
    static final StructField.OfFloat Y = StructField.ofFloat(ORDER, "origin.y");
    static final StructField.OfChar FLAGS = StructField.ofChar(ORDER, "flags[]");
    static final StructField.OfAddress OWNER = StructField.ofAddress(ORDER, "owner");

    final SliceArena arena = SliceArena.ofConfined();

    abstract Peer peer();

    @AfterEach
    void closeArena() {
        arena.close();
    }

    static MemorySegment headerOf(Slice slice) {
        return GoHeader.write(slice, Arena.ofAuto().allocate(GoHeader.LAYOUT));
    }

    static String textOf(ByteSlice bytes) {
        return new String(bytes.asSegment().toArray(JAVA_BYTE), UTF_8);
    }

    @Test
    void readsAViewThroughItsHeader() throws Throwable {
        LongSlice view = LongSlice.of(arena, 1, 20, 300, 4000, 50000).slice(1, 3, 4);
        assertEquals(GoHeader.LAYOUT.byteSize(), peer().call("HeaderSize"));
        assertEquals(320, peer().call("Sum", view));
        assertEquals(3, peer().call("Cap", view));
        assertEquals(1, peer().call("NonZeroInTail", view));
    }

    @Test
    void tellsNilFromEmpty() throws Throwable {
        assertEquals(1, peer().call("IsNil", LongSlice.nil(arena)));
        assertEquals(0, peer().call("IsNil", LongSlice.make(arena, 0)));
        assertEquals(0, peer().call("Sum", LongSlice.make(arena, 0)));
    }

    @Test
    void seesLittleEndianElements() throws Throwable {
        LongSlice s = LongSlice.of(arena, 0x0807_0605_0403_0201L);
        for (long i = 0; i < Long.BYTES; i++) {
            assertEquals(i + 1, peer().call("ByteOfFirst", s, i));
        }
    }

    @Test
    void seesAZeroTailInABlockThatWasDirty() throws Throwable {
        LongSlice dirty = LongSlice.of(arena, LongStream.rangeClosed(1, 64).toArray());
        long address = dirty.asSegment().address();
        LongSlice s = LongSlice.make(arena, 32);
        dirty.close();
        s.append(7);
        assertEquals(address, s.asSegment().address(), "the test needs the dirty block to be reused");
        assertEquals(64, peer().call("Cap", s));
        assertEquals(0, peer().call("NonZeroInTail", s));
    }

    @Test
    void sortsLongsInPlace() throws Throwable {
        long[] values = new SplittableRandom(1).longs(10_000).toArray();
        LongSlice s = LongSlice.of(arena, values);
        peer().run("SortLongs", s);
        Arrays.sort(values);
        assertArrayEquals(values, s.asSegment().toArray(JAVA_LONG));
    }

    @Test
    void appendsWithinTheCapacityButNotBeyond() throws Throwable {
        LongSlice s = LongSlice.make(arena, 1, 3);
        MemorySegment header = headerOf(s);
        peer().run("AppendLong", header, 5L);
        peer().run("AppendLong", header, -6L);
        assertEquals("[0]", s.toString());
        assertEquals("[0 5 -6]", GoHeader.readLen(s, header).toString());

        peer().run("AppendLong", header, 7L);
        var refusal = assertThrows(IllegalArgumentException.class, () -> GoHeader.readLen(s, header));
        assertTrue(refusal.getMessage().startsWith("the header has moved"), refusal.getMessage());
        assertEquals("[0 5 -6]", s.toString());
    }

    @Test
    void rewritesAndAppendsBytes() throws Throwable {
        ByteSlice text = ByteSlice.of(arena, "go, c".getBytes(UTF_8)).grow(1);
        MemorySegment header = headerOf(text);
        peer().run("Shout", header);
        assertEquals("GO, C!", textOf(GoHeader.readLen(text, header)));
    }

    @Test
    void laysTheStructOutAsJavaDoes() throws Throwable {
        LongSlice facts = LongSlice.make(arena, 9);
        peer().run("DescribeOrder", facts);
        LongStream offsets = Stream.<StructField>of(SIDE, VENUE, QUANTITY, ID, PRICE, Y, FLAGS, OWNER)
                .mapToLong(StructField::byteOffset);
        assertArrayEquals(
                LongStream.concat(offsets, LongStream.of(ORDER.byteSize())).toArray(),
                facts.asSegment().toArray(JAVA_LONG));
    }

    @Test
    void sortsStructsAsJavaDoes() throws Throwable {
        SplittableRandom random = new SplittableRandom(2);
        StructSlice orders = StructSlice.make(arena, ORDER, 1000);
        for (long i = 0; i < orders.len(); i++) {
            ID.set(orders, i, i);
            PRICE.set(orders, i, random.nextDouble(-1, 1));
        }
        StructSlice expected = orders.copy().sort(PRICE);
        peer().run("SortOrders", orders);
        assertEquals(-1, expected.asSegment().mismatch(orders.asSegment()));
    }

    @Test
    void readsAndAppendsEveryKindOfField() throws Throwable {
        StructSlice orders = StructSlice.make(arena, ORDER, 1, 2);
        SIDE.set(orders, 0, (byte) 200);
        VENUE.set(orders, 0, (short) -300);
        QUANTITY.set(orders, 0, 70_000);
        ID.set(orders, 0, 1L << 40);
        PRICE.set(orders, 0, 99.5);
        X.set(orders, 0, -1.25f);
        FLAGS.set(orders, 0, 0, (char) 65_000);
        MemorySegment header = headerOf(orders);
        peer().run("AppendSuccessor", header);
        long address = GoHeader.readLen(orders, header).asSegment().address();
        assertEquals(
                "[{201 -301 140000 1099511627777 49.75 {-1.25 -1.25} [65000 0 65001] 0x" + Long.toHexString(address)
                        + "}]",
                orders.slice(1).toString());
        assertEquals(address, OWNER.get(orders, 1));
    }
}
