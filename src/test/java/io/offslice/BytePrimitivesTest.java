package io.offslice;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BytePrimitivesTest {
    record Primitive(String name, Class<?> type, int size, Object value) {
        Class<?> parameter() {
            return type == short.class ? int.class : type;
        }
    }

    @AutoClose
    private final SliceArena arena = SliceArena.ofConfined();

    static List<Primitive> primitives() {
        return List.of(
                new Primitive("Short", short.class, 2, (short) 0x8192),
                new Primitive("Char", char.class, 2, (char) 0xA1B2),
                new Primitive("Int", int.class, 4, 0x81020384),
                new Primitive("Long", long.class, 8, 0x8102030405060788L),
                new Primitive("Float", float.class, 4, -1.1f),
                new Primitive("Double", double.class, 8, -Math.PI));
    }

    @ParameterizedTest
    @MethodSource("primitives")
    void agreesWithByteBufferAtEveryOffsetInEveryOrder(Primitive p) throws Exception {
        for (ByteOrder[] order : new ByteOrder[][] {{}, {LITTLE_ENDIAN}, {BIG_ENDIAN}}) {
            for (int index = 0; index < 18; index++) {
                ByteBuffer expected =
                        ByteBuffer.allocate(index + p.size()).order(order.length == 0 ? LITTLE_ENDIAN : order[0]);
                ByteBuffer.class
                        .getMethod("put" + p.name(), int.class, p.type())
                        .invoke(expected, index, p.value());

                ByteSlice set = ByteSlice.make(arena, 3L + index + p.size()).reslice(3);
                call(set, "set" + p.name(), order, List.of(long.class, p.parameter()), index, p.value());
                assertArrayEquals(expected.array(), set.toArray());
                assertEquals(p.value(), call(set, "get" + p.name(), order, List.of(long.class), index));

                // The capacity ends inside the value, or before it.
                ByteSlice whole = ByteSlice.make(arena, 32);
                ByteSlice appended = whole.slice(0, index, index + index % p.size());
                call(appended, "append" + p.name(), order, List.of(p.parameter()), p.value());
                assertArrayEquals(expected.array(), appended.toArray());
                assertArrayEquals(new byte[32], whole.toArray());
            }
        }
    }

    private static Object call(ByteSlice slice, String name, ByteOrder[] order, List<Class<?>> types, Object... values)
            throws Exception {
        Class<?>[] parameters = Stream.concat(
                        types.stream(), Arrays.stream(order).map(_ -> ByteOrder.class))
                .toArray(Class<?>[]::new);
        return ByteSlice.class
                .getMethod(name, parameters)
                .invoke(
                        slice,
                        Stream.concat(Arrays.stream(values), Arrays.stream(order))
                                .toArray());
    }

    @Test
    void boundsAreTheLengthsAndMessagesAreGos() {
        ByteSlice s = ByteSlice.make(arena, 10, 64);
        assertBounds("index out of range [10] with length 10", () -> s.getLong(3));
        assertBounds("index out of range [12] with length 10", () -> s.setInt(9, -1));
        assertBounds("index out of range [10] with length 10", () -> s.getChar(10));
        assertBounds("index out of range [-1]", () -> s.setShort(-1, 1, BIG_ENDIAN));
        assertBounds("index out of range [" + Long.MAX_VALUE + "] with length 10", () -> s.getDouble(Long.MAX_VALUE));
        assertBounds(
                "index out of range [0] with length 0",
                () -> ByteSlice.nil(arena).getFloat(0));
        assertArrayEquals(new byte[64], s.reslice(0, 64).toArray());
    }

    private static void assertBounds(String message, Executable call) {
        assertEquals(
                message, assertThrows(IndexOutOfBoundsException.class, call).getMessage());
    }

    @Test
    void aShortIsSignedOrUnsignedButNeverCutOff() {
        ByteSlice s = ByteSlice.nil(arena);
        assertThrows(IllegalArgumentException.class, () -> s.appendShort(0x10000));
        assertThrows(IllegalArgumentException.class, () -> s.appendShort(-0x8001, BIG_ENDIAN));
        assertTrue(s.isNil());
        assertEquals(-2, s.appendShort(0xFFFE, BIG_ENDIAN).getShort(0, BIG_ENDIAN));
    }

    @Test
    void unsignedGettersNeverGiveANegativeNumber() {
        ByteSlice s = ByteSlice.of(arena, 0x7F, 0xFF, 0xFE, 0xFD, 0xFC).grow(8);
        assertEquals(0x7F, s.getUnsignedByte(0));
        assertEquals(0xFF, s.getUnsignedByte(1));
        assertEquals(0xFEFF, s.getUnsignedShort(1));
        assertEquals(0xFFFE, s.getUnsignedShort(1, BIG_ENDIAN));
        assertEquals(0xFCFD_FEFFL, s.getUnsignedInt(1));
        assertEquals(0xFFFE_FDFCL, s.getUnsignedInt(1, BIG_ENDIAN));
        assertBounds("index out of range [5] with length 5", () -> s.getUnsignedByte(5));
        assertBounds("index out of range [5] with length 5", () -> s.getUnsignedShort(4));
        assertBounds("index out of range [5] with length 5", () -> s.getUnsignedInt(2));
    }

    @Test
    void everyMethodNamesAClosedHeaderOrArena() throws Exception {
        ByteSlice closed = ByteSlice.make(arena, 16);
        closed.close();
        SliceArena gone = SliceArena.ofConfined();
        List<ByteSlice> orphans = List.of(ByteSlice.nil(gone), ByteSlice.make(gone, 16, 64));
        gone.close();
        assertEveryMethodSays("the slice is closed", closed);
        for (ByteSlice orphan : orphans) {
            assertEveryMethodSays("arena", orphan);
        }
    }

    @SuppressWarnings("UnnecessaryStringBuilder") // The method under test appends to it.
    private void assertEveryMethodSays(String words, ByteSlice slice) throws Exception {
        ByteSlice other = ByteSlice.nil(arena);
        Map<Class<?>, Object> arguments = Map.of(
                char.class,
                'c',
                ByteOrder.class,
                BIG_ENDIAN,
                CharSequence.class,
                "",
                StringBuilder.class,
                new StringBuilder(),
                byte[].class,
                new byte[0],
                ByteSlice.class,
                other,
                ByteBuffer.class,
                ByteBuffer.allocate(0),
                Checksum.class,
                new CRC32(),
                ReadableByteChannel.class,
                Channels.newChannel(other.asInputStream()),
                WritableByteChannel.class,
                Channels.newChannel(other.asOutputStream()));
        for (Method method : AbstractByteSlice.class.getDeclaredMethods()) {
            if (Modifier.isPublic(method.getModifiers())) {
                Method bridge = ByteSlice.class.getDeclaredMethod(method.getName(), method.getParameterTypes());
                Object[] values = Arrays.stream(method.getParameterTypes())
                        .map(type -> arguments.getOrDefault(type, (byte) 0))
                        .toArray();
                Throwable thrown = assertThrows(
                                InvocationTargetException.class, () -> bridge.invoke(slice, values), method.toString())
                        .getCause();
                assertTrue(
                        thrown instanceof IllegalStateException
                                && thrown.getMessage().contains(words),
                        method + ": " + thrown);
            }
        }
    }
}
