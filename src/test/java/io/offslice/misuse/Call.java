package io.offslice.misuse;

import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.Pin;
import io.offslice.Slice;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.zip.CRC32;

/** A public method, to be called with made-up arguments. */
record Call(Method method) {
    /** Every instance method but {@code close}, less those that take a class of which no value can be made up. */
    static List<Call> allOf(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .filter(method -> !Modifier.isStatic(method.getModifiers()))
                .filter(method -> method.getDeclaringClass() != Object.class)
                .filter(method -> !method.getName().equals("close"))
                .filter(method -> Arrays.stream(method.getParameterTypes()).allMatch(Call::canMakeUp))
                // An order is a LongSlice or an IntSlice, and a call is given only a slice of the target's own type.
                .filter(method -> Arrays.stream(method.getParameterTypes())
                        .allMatch(each -> each == type || (each != LongSlice.class && each != IntSlice.class)))
                .sorted(Comparator.comparing(Method::toString))
                .map(Call::new)
                .toList();
    }

    private static boolean canMakeUp(Class<?> type) {
        return Slice.class.isAssignableFrom(type) || makeUp(type, 0, 1) != null;
    }

    String name() {
        return method.getName();
    }

    /** Calls with {@code other} for any slice and numbers below {@code bound}, and closes any new header or pin. */
    void invoke(Object target, Slice other, SplittableRandom random, int bound) {
        Object[] arguments = Arrays.stream(method.getParameterTypes())
                .map(type -> type.isInstance(other) ? other : makeUp(type, random.nextInt(bound), bound))
                .toArray();
        try {
            Object result = method.invoke(target, arguments);
            if (result instanceof Slice made && !made.equals(target) && !made.equals(other)) {
                made.close();
            } else if (result instanceof Pin pin) {
                pin.close();
            }
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            throw new AssertionError(method.toString(), e.getCause());
        } catch (IllegalAccessException e) {
            throw new LinkageError(method.toString(), e);
        }
    }

    private static Object makeUp(Class<?> type, int n, int length) {
        if (type.isArray()) {
            return type.componentType().isPrimitive() ? Array.newInstance(type.componentType(), length) : null;
        }
        return switch (type.getSimpleName()) {
            case "boolean" -> n % 2 == 0;
            case "char" -> (char) n;
            case "byte", "short" -> (byte) n;
            case "int", "long", "float", "double" -> n;
            case "String", "CharSequence" -> "é".repeat(n);
            case "ByteOrder" -> ByteOrder.BIG_ENDIAN;
            case "ByteBuffer" -> n % 2 == 0 ? ByteBuffer.allocate(length) : ByteBuffer.allocateDirect(length);
            case "MemorySegment" -> MemorySegment.ofArray(new long[length]);
            case "LongStream" -> LongStream.range(0, n);
            case "Checksum" -> new CRC32();
            case "ReadableByteChannel" -> Channels.newChannel(endless(n + 1));
            case "WritableByteChannel" -> Channels.newChannel(OutputStream.nullOutputStream());
            default -> type.isAnnotationPresent(FunctionalInterface.class) ? callback(type, n) : null;
        };
    }

    /** A stream of zeroes, so many at a time, that is long enough to fill any slice. */
    private static InputStream endless(int piece) {
        return new InputStream() {
            @Override
            public int read() {
                return 0;
            }

            @Override
            public int read(byte[] target, int index, int most) {
                int n = Math.min(most, piece);
                Arrays.fill(target, index, index + n, (byte) 0);
                return n;
            }
        };
    }

    private static Object callback(Class<?> type, int n) {
        return Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> makeUp(method.getReturnType(), n % 3 - 1, 0));
    }

    @Override
    public String toString() {
        return method.toString();
    }
}
