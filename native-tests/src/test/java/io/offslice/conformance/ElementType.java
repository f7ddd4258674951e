package io.offslice.conformance;

import io.offslice.ByteSlice;
import io.offslice.DoubleSlice;
import io.offslice.FloatSlice;
import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.ShortSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.StructSlice;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A Go element type, and the slice class that stands for it. */
sealed interface ElementType {
    List<Numeric> NUMERIC = List.of(
            new Numeric("byte", 1, ByteSlice.class, byte.class, text -> (byte) Integer.parseInt(text)),
            new Numeric("int16", 2, ShortSlice.class, short.class, Short::valueOf),
            new Numeric("int32", 4, IntSlice.class, int.class, Integer::valueOf),
            new Numeric("int64", 8, LongSlice.class, long.class, Long::valueOf),
            new Numeric("float32", 4, FloatSlice.class, float.class, text -> Float.valueOf(javaFloat(text))),
            new Numeric("float64", 8, DoubleSlice.class, double.class, text -> Double.valueOf(javaFloat(text))));

    /** Calls the static factory of that name, with the arguments that follow the arena and the layout. */
    Slice create(String factory, SliceArena arena, List<?> arguments);

    static ElementType named(String name) {
        if (name.startsWith("struct")) {
            return new Struct(Long.parseLong(name.substring("struct".length())));
        }
        return NUMERIC.stream()
                .filter(type -> type.name().equals(name))
                .findAny()
                .orElseThrow(() -> new AssertionError("unknown element type " + name));
    }

    /** The struct of that size, and every number of that size. */
    static List<ElementType> ofSize(long size) {
        List<ElementType> types = new ArrayList<>(List.of(new Struct(size)));
        NUMERIC.stream().filter(type -> type.size() == size).forEach(types::add);
        return types;
    }

    private static String javaFloat(String goFloat) {
        return goFloat.replace("Inf", "Infinity");
    }

    private static List<Object> concat(List<?> first, List<?> second) {
        List<Object> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }

    record Numeric(
            String name,
            int size,
            Class<? extends Slice> sliceClass,
            Class<?> primitive,
            Function<String, Object> parser)
            implements ElementType {
        @Override
        public Slice create(String factory, SliceArena arena, List<?> arguments) {
            return (Slice) PublicApi.callStatic(sliceClass, factory, concat(List.of(arena), arguments));
        }

        Object value(String text) {
            return parser.apply(text);
        }

        Object array(List<String> texts) {
            Object array = Array.newInstance(primitive, texts.size());
            for (int i = 0; i < texts.size(); i++) {
                Array.set(array, i, value(texts.get(i)));
            }
            return array;
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** A struct of the widest integers that fill its size. */
    record Struct(long size) implements ElementType {
        @Override
        public Slice create(String factory, SliceArena arena, List<?> arguments) {
            ValueLayout field = size % 8 == 0
                    ? ValueLayout.JAVA_LONG
                    : size % 4 == 0 ? ValueLayout.JAVA_INT : ValueLayout.JAVA_BYTE;
            var layout = MemoryLayout.structLayout(MemoryLayout.sequenceLayout(size / field.byteSize(), field));
            return (Slice) PublicApi.callStatic(StructSlice.class, factory, concat(List.of(arena, layout), arguments));
        }
    }
}
