package io.offslice;

import static java.lang.foreign.MemoryLayout.paddingLayout;
import static java.lang.foreign.MemoryLayout.sequenceLayout;
import static java.lang.foreign.MemoryLayout.structLayout;
import static java.lang.foreign.MemoryLayout.unionLayout;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class StructFieldTest {
    private static final MemoryLayout LEG = structLayout(JAVA_INT.withName("size"), JAVA_INT.withName("price"));
    private static final MemoryLayout TRADE = structLayout(
            JAVA_LONG.withName("id"),
            LEG.withName("best"),
            sequenceLayout(3, LEG).withName("legs"),
            unionLayout(JAVA_INT.withName("bits"), JAVA_FLOAT.withName("ratio")).withName("extra"),
            unionLayout(JAVA_INT.withName("code"), JAVA_INT.withName("twice"), JAVA_INT.withName("twice")),
            sequenceLayout(2, sequenceLayout(3, JAVA_INT)).withName("grid"),
            ADDRESS.withName("next"));
    private static final StructField.OfLong ID = StructField.ofLong(TRADE, "id");
    private static final StructField.OfInt PRICES = StructField.ofInt(TRADE, "legs[].price");

    private final SliceArena arena = SliceArena.ofConfined();

    @AfterEach
    void closeArena() {
        arena.close();
    }

    /** One type of field in one byte order, and some of its values in ascending order. */
    record Case(ValueLayout value, BiFunction<MemoryLayout, String, StructField> factory, List<?> ascending) {
        /** Packed, so that the fields are misaligned too. */
        MemoryLayout layout() {
            ValueLayout packed = value.withByteAlignment(1);
            return structLayout(
                    paddingLayout(1),
                    packed.withName("one"),
                    sequenceLayout(3, packed).withName("many"));
        }

        /** What the JDK reads at an offset. */
        Object read(StructSlice slice, long offset) {
            Object found = value.withByteAlignment(1).varHandle().get(slice.asSegment(), offset);
            return found instanceof MemorySegment target ? (Object) target.address() : found;
        }

        Object call(StructField field, String method, Object... arguments) throws Throwable {
            Class<?> carrier = value.carrier().isPrimitive() ? value.carrier() : long.class;
            MethodType type = MethodType.genericMethodType(arguments.length);
            for (int i = 0; i < arguments.length; i++) {
                type = type.changeParameterType(i, arguments[i].getClass());
            }
            Class<?> result = method.equals("get") ? carrier : method.equals("set") ? void.class : long.class;
            return MethodHandles.lookup()
                    .bind(field, method, type.unwrap().changeReturnType(result))
                    .invokeWithArguments(arguments);
        }

        @Override
        public String toString() {
            return value.toString();
        }
    }

    static Stream<Case> cases() {
        return Stream.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN)
                .flatMap(order -> Stream.of(
                        new Case(JAVA_BOOLEAN.withOrder(order), StructField::ofBoolean, List.of(false, true)),
                        new Case(JAVA_BYTE.withOrder(order), StructField::ofByte, List.of((byte) 1, (byte) 128, (byte)
                                255)),
                        new Case(JAVA_CHAR.withOrder(order), StructField::ofChar, List.of((char) 2, (char) 256, (char)
                                65_000)),
                        new Case(
                                JAVA_SHORT.withOrder(order),
                                StructField::ofShort,
                                List.of((short) -9, (short) 2, (short) 256)),
                        new Case(
                                JAVA_INT.withOrder(order),
                                StructField::ofInt,
                                List.of(Integer.MIN_VALUE, -1, 2, 1 << 24)),
                        new Case(
                                JAVA_LONG.withOrder(order),
                                StructField::ofLong,
                                List.of(Long.MIN_VALUE, -1L, 2L, 1L << 56)),
                        new Case(
                                JAVA_FLOAT.withOrder(order),
                                StructField::ofFloat,
                                List.of(Float.NaN, Float.NEGATIVE_INFINITY, -2f, -1f, -0f, Float.MIN_VALUE, 3f)),
                        new Case(
                                JAVA_DOUBLE.withOrder(order),
                                StructField::ofDouble,
                                List.of(Double.NaN, Double.NEGATIVE_INFINITY, -2d, -Double.MIN_VALUE, 0d, 3d)),
                        new Case(ADDRESS.withOrder(order), StructField::ofAddress, List.of(0L, 2L, 1L << 40, -8L))));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void readsAndWritesAsTheJdkDoes(Case type) throws Throwable {
        MemoryLayout layout = type.layout();
        StructField one = type.factory().apply(layout, "one");
        StructField many = type.factory().apply(layout, "many[]");
        StructSlice view = StructSlice.make(arena, layout, 4).slice(1);
        for (Object value : type.ascending()) {
            type.call(one, "set", view, 2L, value);
            type.call(many, "set", view, 1L, 2L, value);
            assertEquals(value, type.read(view, 2 * layout.byteSize() + 1));
            assertEquals(
                    value,
                    type.read(view, layout.byteSize() + 1 + 3 * type.value().byteSize()));
            assertEquals(value, type.call(one, "get", view, 2L));
            assertEquals(value, type.call(many, "get", view, 1L, 2L));
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void sortsAndSearchesInTheTypesOrder(Case type) throws Throwable {
        StructField field = type.factory().apply(type.layout(), "many[1]");
        StructSlice s = StructSlice.nil(arena, type.layout());
        List<?> values = type.ascending();
        for (int k = 2 * values.size() - 1; k >= 0; k--) {
            type.call(field, "set", s, s.appendZero(), values.get(k % values.size()));
        }
        s.sort(field);
        for (long k = values.size() - 1L; k >= 0; k--) {
            Object value = values.get((int) k);
            assertEquals(value, type.call(field, "get", s, 2 * k + 1));
            assertEquals(2 * k, type.call(field, "binarySearch", s, value));
            assertEquals(-2 * k - 1, type.call(field, "binarySearch", s.copy().delete(2 * k, 2 * k + 2), value));
        }
    }

    @Test
    void zeroesAreEqualAndSoAreNaNs() {
        StructField.OfDouble value = StructField.ofDouble(JAVA_DOUBLE, "");
        StructSlice s = StructSlice.make(arena, JAVA_DOUBLE, 4);
        value.set(s, 0, Double.longBitsToDouble(-1));
        value.set(s, 1, Double.NaN);
        value.set(s, 2, -0.0);
        assertEquals(0, value.compare(s, 0, s, 1));
        assertEquals(0, value.compare(s, 2, s, 3));
        assertEquals(2, value.binarySearch(s, 0.0));
    }

    @ParameterizedTest
    @CsvSource({
        "best.price, 12",
        "legs[0].size, 16",
        "legs[2].price, 36",
        "legs[].price, 20",
        "extra.bits, 40",
        "code, 44",
        "grid[1][2], 68",
        "grid[][1], 52",
        "grid[1][], 60"
    })
    void followsPaths(String path, long offset) {
        assertEquals(offset, StructField.ofInt(TRADE, path).byteOffset());
    }

    @Test
    void aUnionsMembersShareTheirBytes() {
        StructSlice s = StructSlice.make(arena, TRADE, 1);
        StructField.ofFloat(TRADE, "extra.ratio").set(s, 0, 1.5f);
        assertEquals(
                Float.floatToIntBits(1.5f),
                StructField.ofInt(TRADE, "extra.bits").get(s, 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            best.prize    | no member is named prize among [size, price]
            twice         | several members are named twice among [id, best, legs, extra, code, twice, twice, grid, next]
            id            | its type is long, not int
            next          | its type is address, not int
            best          | its type is struct, not int
            grid[0]       | its type is array of int, not int
            legs.price    | there is no member price in array of struct
            extra[0]      | cannot index union
            legs[3].price | the index 3 is outside an array of 3
            grid[][]      | only one index can be left open
            legs[-1].size | a path looks like price, origin.x, legs[2].price or legs[].price
            best..size    | a path looks like price, origin.x, legs[2].price or legs[].price
            legs[0]size   | a path looks like price, origin.x, legs[2].price or legs[].price
            .code         | a path looks like price, origin.x, legs[2].price or legs[].price
            code.         | a path looks like price, origin.x, legs[2].price or legs[].price
            """)
    void refusesABadPath(String path, String cause) {
        var refusal = assertThrows(IllegalArgumentException.class, () -> StructField.ofInt(TRADE, path));
        assertEquals("cannot resolve the field \"" + path + "\": " + cause, refusal.getMessage());
    }

    @Test
    void refusesASliceOfAnotherLayout() {
        StructSlice other = StructSlice.make(arena, sequenceLayout(TRADE.byteSize() / 8, JAVA_LONG), 1);
        StructSlice trades = StructSlice.make(arena, TRADE, 1);
        for (Executable call : List.<Executable>of(
                () -> ID.get(other, 0),
                () -> ID.set(other, 0, 1),
                () -> PRICES.get(other, 0, 0),
                () -> ID.binarySearch(other, 0),
                () -> ID.compare(trades, 0, other, 0),
                () -> ID.compare(other, 0, trades, 0),
                () -> other.sort(ID),
                () -> other.sortStable(ID),
                () -> other.minFunc(ID))) {
            String message = assertThrows(IllegalArgumentException.class, call).getMessage();
            assertTrue(message.startsWith("different struct layouts: the field "), message);
        }
    }

    /** A struct of an id and two legs, with a name or none for each of its members and for those of a leg. */
    private static MemoryLayout named(String id, String legs, String size, String price) {
        MemoryLayout leg = structLayout(name(JAVA_INT, size), name(JAVA_INT, price));
        return structLayout(name(JAVA_LONG, id), name(sequenceLayout(2, leg), legs));
    }

    private static MemoryLayout name(MemoryLayout layout, String name) {
        return name == null ? layout : layout.withName(name);
    }

    @ParameterizedTest
    @CsvSource({"id, legs, size, price", "key, legs, lots, price", ", , , ", "id, , size, price", "id, legs, size, "})
    void fitsALayoutThatNamesItsPathAlikeOrNotAtAll(String id, String legs, String size, String price) {
        MemoryLayout own = named("id", "legs", "size", "price");
        StructSlice s = StructSlice.make(arena, named(id, legs, size, price).withName("other"), 1);
        StructField.ofInt(own, "legs[0].price").set(s, 0, 7);
        StructField.ofInt(own, "legs[].price").set(s, 0, 1, 8);
        assertEquals("[{0 [{0 7} {0 8}]}]", s.toString());
    }

    @ParameterizedTest
    @CsvSource({"legs, size, cost, cost", "arms, size, price, arms", ", price, size, size", "arms, , , arms"})
    void refusesALayoutThatNamesItsPathDifferently(String legs, String size, String price, String found) {
        MemoryLayout own = named("id", "legs", "size", "price");
        StructField.OfInt first = StructField.ofInt(own, "legs[0].price");
        StructField.OfInt any = StructField.ofInt(own, "legs[].price");
        StructSlice agreeing = StructSlice.make(arena, named("id", "legs", "size", "price"), 1);
        StructSlice s = StructSlice.make(arena, named("id", legs, size, price), 1);
        for (Executable call : List.<Executable>of(
                () -> first.get(s, 0),
                () -> first.set(s, 0, 1),
                () -> any.set(s, 0, 1, 1),
                () -> first.getAndAdd(s, 0, 1),
                () -> first.binarySearch(s, 0),
                () -> first.compare(agreeing, 0, s, 0),
                () -> s.sort(first))) {
            assertEquals(0, first.get(agreeing, 0));
            String message = assertThrows(IllegalArgumentException.class, call).getMessage();
            assertTrue(message.endsWith(" has " + found + " in its place"), message);
        }
        assertEquals("[{0 [{0 0} {0 0}]}]", s.toString());
    }

    @Test
    void comparesNamesInsideUnnamedGroupsAndUnions() {
        MemoryLayout own = structLayout(unionLayout(JAVA_INT.withName("code"), JAVA_INT.withName("bits")));
        StructSlice s = StructSlice.make(
                arena,
                structLayout(unionLayout(JAVA_INT.withName("code"), JAVA_INT.withName("mask"))
                        .withName("extra")),
                1);
        assertEquals(0, StructField.ofInt(own, "code").get(s, 0));
        assertThrows(
                IllegalArgumentException.class,
                () -> StructField.ofInt(own, "bits").get(s, 0));
    }

    @Test
    void checksIndicesAndLiveness() {
        StructSlice s = StructSlice.make(arena, TRADE, 2, 5);
        var bounds = IndexOutOfBoundsException.class;
        assertFails(bounds, "index out of range [2] with length 2", () -> ID.get(s, 2));
        assertFails(bounds, "index out of range [-1]", () -> PRICES.set(s, -1, 0, 1));
        assertFails(bounds, "index out of range [3] with length 3", () -> PRICES.set(s, 0, 3, 1));
        assertFails(bounds, "index out of range [-1]", () -> PRICES.get(s, 1, -1));
        assertFails(bounds, "index out of range [2] with length 2", () -> ID.compare(s, 0, s, 2));
        var misuse = IllegalArgumentException.class;
        assertFails(misuse, "the field legs[].price needs an array index", () -> PRICES.get(s, 0));
        assertFails(misuse, "the field legs[].price needs an array index", () -> s.sort(PRICES));
        assertFails(misuse, "the field id has no open index, so it takes no array index", () -> ID.get(s, 0, 0));

        StructSlice alias = s.alias();
        s.close();
        assertFails(IllegalStateException.class, "the slice is closed", () -> ID.get(s, 0));
        assertFails(IllegalStateException.class, "the slice is closed", () -> ID.binarySearch(s, 0));
        arena.close();
        assertFails(IllegalStateException.class, "the arena is closed", () -> ID.set(alias, 0, 1));
    }

    static void assertFails(Class<? extends Throwable> type, String message, Executable call) {
        assertEquals(message, assertThrows(type, call).getMessage());
    }
}
