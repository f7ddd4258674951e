package io.offslice.agrona;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.agrona.DirectBuffer;
import org.agrona.ExpandableArrayBuffer;
import org.agrona.ExpandableDirectByteBuffer;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Calls every method of the interface on our buffer and on Agrona's, and compares results, effects and failures. */
class SliceBufferParityTest {
    private static final int CAPACITY = 64;
    private static final int ROUNDS = 120;

    /** Bytes. No call writes beyond this. */
    private static final int REACH = 192;

    /** Their results name the memory, and {@link AgronaBridgeTest} checks them. */
    private static final Set<String> PLACES = Set.of("addressOffset", "byteBuffer");

    private static final Set<String> NEED_NO_SLICE = Set.of("wrap", "wrapAdjustment", "isExpandable", "byteArray");

    private static final List<String> TEXTS =
            Arrays.asList(null, "", "a", "plain text", "é€😀" + (char) 0xD800, "x".repeat(70));

    @AutoClose
    private final SliceArena arena = SliceArena.ofConfined();

    private final ByteSlice slice = ByteSlice.nil(arena);
    private final MutableDirectBuffer ours = AgronaBridge.buffer(slice);

    static Stream<Method> methods() {
        return Arrays.stream(MutableDirectBuffer.class.getMethods()).sorted(Comparator.comparing(Method::toString));
    }

    @ParameterizedTest
    @MethodSource("methods")
    void behavesAsAgronasBufferAndThrowsAfterClose(Method method) throws Exception {
        int successes = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            MutableDirectBuffer theirs = new ExpandableDirectByteBuffer(CAPACITY);
            slice.remake(seed % CAPACITY, CAPACITY);
            Object[] theirArguments = prepare(theirs, method, seed);
            Object[] ourArguments = prepare(ours, method, seed);
            slice.reslice(0, seed % CAPACITY);
            String call = method.getName() + describe(ourArguments);
            String before = contents(ours, REACH);
            Object actual = invoke(method, ours, ourArguments);
            if (actual instanceof NumberFormatException e && e.getMessage().startsWith("not a natural")) {
                assertTrue(Arrays.stream(ourArguments).anyMatch(value -> ((Number) value).longValue() < 0), call);
                continue;
            }
            Object expected = invoke(method, theirs, theirArguments);
            if (actual instanceof Throwable) {
                assertTrue(expected instanceof Throwable || isLenient(method, ourArguments), call + " threw " + actual);
                assertTrue(
                        sameKind(expected, actual) || isLenient(method, ourArguments),
                        call + ": " + expected + ", " + actual);
                assertEquals(before, contents(ours, REACH), call);
                assertEquals(CAPACITY, ours.capacity(), call);
            } else if (!PLACES.contains(method.getName())) {
                successes++;
                assertEquals(expected, actual, call);
                assertEquals(contents(theirs, REACH), contents(ours, REACH), call);
                assertEquals(describe(theirArguments), describe(ourArguments), call);
            }
        }
        assertTrue(successes > 0 || method.getName().equals("wrap") || PLACES.contains(method.getName()));

        if (!NEED_NO_SLICE.contains(method.getName())) {
            Object[] arguments = Stream.iterate(0, seed -> seed + 1)
                    .map(seed -> prepare(ours, method, seed))
                    .filter(values -> !(invoke(method, ours, values) instanceof Throwable))
                    .findFirst()
                    .orElseThrow();
            Arrays.stream(arguments)
                    .filter(ByteBuffer.class::isInstance)
                    .forEach(buffer -> ((ByteBuffer) buffer).rewind());
            slice.close();
            assertInstanceOf(IllegalStateException.class, invoke(method, ours, arguments));
        }
    }

    /** Where a call has two faults, either may be named. */
    private static boolean sameKind(Object expected, Object actual) {
        return expected instanceof IndexOutOfBoundsException
                ? actual instanceof IndexOutOfBoundsException
                        || actual.toString().contains("Cannot write")
                : expected.getClass() == actual.getClass();
    }

    /** Agrona lets through a few negative arguments that we refuse. */
    private static boolean isLenient(Method method, Object[] arguments) {
        return method.getName().contains("String")
                && method.getName().contains("Ascii")
                && Arrays.stream(arguments).anyMatch(value -> value instanceof Integer n && n < 0);
    }

    private static Object invoke(Method method, MutableDirectBuffer buffer, Object[] arguments) {
        try {
            return method.invoke(buffer, arguments);
        } catch (InvocationTargetException e) {
            return e.getCause();
        } catch (IllegalAccessException e) {
            throw new LinkageError(method.toString(), e);
        }
    }

    /** Fills the buffer and returns arguments, both decided by the seed. */
    private Object[] prepare(MutableDirectBuffer buffer, Method method, int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int i = 0; i < CAPACITY; i++) {
            buffer.putByte(i, (byte)
                    (method.getName().startsWith("parse") && random.nextInt(20) > 0
                            ? '0' + random.nextInt(10)
                            : random.nextInt()));
        }
        Object[] arguments = Arrays.stream(method.getParameterTypes())
                .map(type -> argument(type, random))
                .toArray();
        if (method.getName().startsWith("getString")
                && arguments[0] instanceof Integer index
                && index >= 0
                && index <= CAPACITY - 4) {
            buffer.putInt(index, random.nextInt(20), random.nextBoolean() ? BIG_ENDIAN : LITTLE_ENDIAN);
        }
        return arguments;
    }

    @SuppressWarnings("UnnecessaryStringBuilder") // The method under test appends to it.
    private Object argument(Class<?> type, SplittableRandom random) {
        byte[] bytes = new byte[40];
        random.nextBytes(bytes);
        return switch (type.getSimpleName()) {
            case "int" -> random.nextInt(4) == 0 ? random.nextInt(-2, 90) : random.nextInt(22);
            case "long" -> random.nextLong() >> random.nextInt(64);
            case "short" -> (short) random.nextInt();
            case "char" -> (char) random.nextInt();
            case "byte" -> bytes[0];
            case "float" -> random.nextFloat();
            case "double" -> random.nextDouble();
            case "byte[]" -> bytes;
            case "ByteOrder" -> random.nextBoolean() ? BIG_ENDIAN : LITTLE_ENDIAN;
            case "String", "CharSequence" -> TEXTS.get(random.nextInt(TEXTS.size()));
            case "Appendable" -> new StringBuilder();
            case "ByteBuffer" ->
                byteBuffer(bytes, random).position(random.nextInt(8)).limit(random.nextInt(20, 37));
            default -> directBuffer(bytes, random);
        };
    }

    private static ByteBuffer byteBuffer(byte[] bytes, SplittableRandom random) {
        ByteBuffer whole = random.nextBoolean()
                ? ByteBuffer.wrap(bytes)
                : ByteBuffer.allocateDirect(bytes.length).put(bytes);
        return whole.slice(3, 36).order(random.nextBoolean() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    }

    private MutableDirectBuffer directBuffer(byte[] bytes, SplittableRandom random) {
        MutableDirectBuffer buffer = switch (random.nextInt(4)) {
            case 0 -> new ExpandableArrayBuffer(32);
            case 1 -> AgronaBridge.buffer(ByteSlice.make(arena, 32));
            default -> new UnsafeBuffer(byteBuffer(bytes, random), 2, 32);
        };
        buffer.putBytes(0, bytes.clone(), 0, 32);
        return buffer;
    }

    private static String describe(Object[] arguments) {
        List<String> parts = new ArrayList<>();
        for (Object argument : arguments) {
            parts.add(
                    switch (argument) {
                        case byte[] bytes -> HexFormat.of().formatHex(bytes);
                        case ByteBuffer buffer -> buffer + contents(new UnsafeBuffer(buffer), buffer.capacity());
                        case DirectBuffer buffer -> contents(buffer, REACH);
                        case null, default -> String.valueOf(argument);
                    });
        }
        return parts.toString();
    }

    /** Padded with zeroes, since the two grow by different rules. */
    private static String contents(DirectBuffer buffer, int length) {
        byte[] bytes = new byte[length];
        buffer.getBytes(0, bytes, 0, Math.min(length, buffer.capacity()));
        return HexFormat.of().formatHex(bytes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "-",
                "-0",
                "+1",
                "007",
                "1x",
                "2147483647",
                "2147483648",
                "-2147483648",
                "-2147483649",
                "00000000001",
                "9223372036854775807",
                "9223372036854775808",
                "-9223372036854775808",
                "-9223372036854775809",
                "9999999999999999999",
                "18446744073709551617"
            })
    void parsesTheEdgesWithTheSameMessages(String text) {
        MutableDirectBuffer theirs = new ExpandableDirectByteBuffer();
        Object[] range = {0, ours.putStringWithoutLengthAscii(0, text)};
        theirs.putStringWithoutLengthAscii(0, text);
        methods()
                .filter(method -> method.getName().startsWith("parse"))
                .forEach(method -> assertEquals(
                        invoke(method, theirs, range).toString(),
                        invoke(method, ours, range).toString(),
                        method.getName()));
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 9, 10, -1, -10, Integer.MIN_VALUE, Integer.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE})
    void writesTheEdges(long value) {
        assertEquals(Long.toString(value), ours.getStringWithoutLengthAscii(1, ours.putLongAscii(1, value)));
        assertEquals(
                Integer.toString((int) value), ours.getStringWithoutLengthAscii(1, ours.putIntAscii(1, (int) value)));
    }

    @Test
    void hashesAndComparesByContents() {
        MutableDirectBuffer theirs = new ExpandableDirectByteBuffer(11);
        theirs.putStringWithoutLengthUtf8(0, "ninetéeñ!");
        slice.remake(0, 11).appendUtf8("ninetéeñ!");
        MutableDirectBuffer copy = AgronaBridge.buffer(slice.copy().clip());
        assertEquals(theirs.hashCode(), ours.hashCode());
        assertEquals(0, ours.compareTo(theirs));
        assertEquals(0, theirs.compareTo(ours));
        assertEquals(copy, ours);
        copy.putByte(10, (byte) -1);
        assertEquals(Integer.signum(theirs.compareTo(copy)), Integer.signum(ours.compareTo(copy)));
        assertTrue(!ours.equals(copy));
    }
}
