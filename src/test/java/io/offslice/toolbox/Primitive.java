package io.offslice.toolbox;

import io.offslice.ByteSlice;
import io.offslice.DoubleSlice;
import io.offslice.FloatSlice;
import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.ShortSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.BaseStream;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An element type, and a way to call its slice's methods by name, so that one test serves all six. */
enum Primitive {
    BYTE(ByteSlice.class, byte.class),
    SHORT(ShortSlice.class, short.class),
    INT(IntSlice.class, int.class),
    LONG(LongSlice.class, long.class),
    FLOAT(FloatSlice.class, float.class),
    DOUBLE(DoubleSlice.class, double.class);

    final Class<? extends Slice> sliceClass;
    final Class<?> element;

    @SuppressWarnings("ImmutableEnumChecker") // Never changed.
    private final Map<String, List<Method>> methods;

    Primitive(Class<? extends Slice> sliceClass, Class<?> element) {
        this.sliceClass = sliceClass;
        this.element = element;
        methods = Arrays.stream(sliceClass.getMethods()).collect(Collectors.groupingBy(Method::getName));
    }

    boolean isFloating() {
        return this == FLOAT || this == DOUBLE;
    }

    /** The element that a cast gives. */
    Number box(Number value) {
        return switch (this) {
            case BYTE -> Byte.valueOf(value.byteValue());
            case SHORT -> Short.valueOf(value.shortValue());
            case INT -> Integer.valueOf(value.intValue());
            case LONG -> Long.valueOf(value.longValue());
            case FLOAT -> Float.valueOf(value.floatValue());
            case DOUBLE -> Double.valueOf(value.doubleValue());
        };
    }

    List<Number> boxes(Number... values) {
        return Arrays.stream(values).map(this::box).toList();
    }

    /** The element with these low bits. */
    Number fromBits(long bits) {
        return switch (this) {
            case FLOAT -> Float.valueOf(Float.intBitsToFloat((int) bits));
            case DOUBLE -> Double.valueOf(Double.longBitsToDouble(bits));
            default -> box(bits);
        };
    }

    static long bits(Number value) {
        return switch (value) {
            case Float f -> Float.floatToRawIntBits(f);
            case Double d -> Double.doubleToRawLongBits(d);
            default -> value.longValue();
        };
    }

    /** One of a few elements, so that ties are common. The extremes are among them. */
    Number pick(Random random) {
        if (isFloating()) {
            double[] few = {0.0, -0.0, 1, -1, 2.5, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
            return box(few[random.nextInt(few.length)]);
        }
        long top = 1L << (this == BYTE ? 7 : this == SHORT ? 15 : this == INT ? 31 : 63);
        long[] few = {0, 1, 2, -1, -2, top, top - 1, top + 1};
        return box(few[random.nextInt(few.length)]);
    }

    /** Go's {@code cmp.Compare}. */
    Comparator<Number> order() {
        if (isFloating()) {
            return Comparator.<Number, Boolean>comparing(v -> !Double.isNaN(v.doubleValue()))
                    .thenComparingDouble(v -> v.doubleValue() + 0.0);
        }
        return Comparator.comparingLong(v -> widen(v).longValue());
    }

    Callback orderCallback() {
        Comparator<Number> order = order();
        return (a, b) -> order.compare((Number) a, (Number) b);
    }

    /** Go's {@code ==}. */
    boolean same(Number a, Number b) {
        return isFloating() ? a.doubleValue() == b.doubleValue() : a.longValue() == b.longValue();
    }

    /** An element as a stream carries it. */
    Number widen(Number value) {
        return switch (this) {
            case BYTE -> INT.box(value.intValue() & 0xFF);
            case SHORT -> INT.box(value);
            case FLOAT -> DOUBLE.box(value);
            default -> value;
        };
    }

    BaseStream<?, ?> stream(List<Number> values) {
        return switch (this) {
            case LONG -> values.stream().mapToLong(Number::longValue);
            case FLOAT, DOUBLE -> values.stream().mapToDouble(Number::doubleValue);
            default -> values.stream().mapToInt(Number::intValue);
        };
    }

    Object array(List<? extends Number> values) {
        Object array = Array.newInstance(element, values.size());
        for (int i = 0; i < values.size(); i++) {
            Array.set(array, i, box(values.get(i)));
        }
        return array;
    }

    static List<Number> list(Object array) {
        return new ArrayList<>(IntStream.range(0, Array.getLength(array))
                .mapToObj(i -> (Number) Array.get(array, i))
                .toList());
    }

    Slice of(SliceArena arena, List<? extends Number> values) {
        return (Slice) call(null, "of", arena, array(values));
    }

    Slice of(SliceArena arena, Number... values) {
        return of(arena, List.of(values));
    }

    Slice nil(SliceArena arena) {
        return (Slice) call(null, "nil", arena);
    }

    List<Number> read(Slice slice) {
        return list(call(slice, "toArray"));
    }

    /** Calls the overload whose parameters are exactly of the arguments' types. A null slice calls a static one. */
    Object call(Slice slice, String name, Object... args) {
        for (Method method : methods.get(name)) {
            Class<?>[] types = method.getParameterTypes();
            if (types.length == args.length && IntStream.range(0, args.length).allMatch(i -> fits(types[i], args[i]))) {
                return invoke(method, slice, args);
            }
        }
        throw new AssertionError("no method " + name + Arrays.toString(args));
    }

    static Object invoke(Method method, Slice slice, Object... args) {
        Object[] actual = args.clone();
        for (int i = 0; i < actual.length; i++) {
            if (actual[i] instanceof Callback callback) {
                actual[i] = Proxy.newProxyInstance(
                        Primitive.class.getClassLoader(),
                        new Class<?>[] {method.getParameterTypes()[i]},
                        (_, _, given) -> callback.call(given[0], given[given.length - 1]));
            }
        }
        try {
            return method.invoke(slice, actual);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof RuntimeException thrown) {
                throw thrown;
            }
            throw new AssertionError(e.getCause());
        } catch (IllegalAccessException e) {
            throw new LinkageError(method.toString(), e);
        }
    }

    private static boolean fits(Class<?> type, Object arg) {
        return arg instanceof Callback
                ? type.isAnnotationPresent(FunctionalInterface.class)
                : MethodType.methodType(type).wrap().returnType().isInstance(arg);
    }
}
