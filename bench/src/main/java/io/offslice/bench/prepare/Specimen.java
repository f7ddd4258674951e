package io.offslice.bench.prepare;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import io.offslice.ByteSlice;
import io.offslice.DoubleSlice;
import io.offslice.FloatSlice;
import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.ShortSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.StructField;
import io.offslice.StructSlice;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * An empty slice of one element type, with the calls that differ from type to type.
 *
 * @param accessors each reads or writes at the index that it is given
 * @param copyFrom copies from the slice's index to its start
 */
record Specimen(Slice slice, List<LongConsumer> accessors, Runnable append, LongConsumer copyFrom) {
    /** Of 24 bytes, so that growth takes its path for sizes that are no power of two. */
    static final StructLayout ORDER = MemoryLayout.structLayout(
            JAVA_LONG.withName("id"),
            JAVA_LONG.withName("price"),
            JAVA_INT.withName("size"),
            JAVA_INT.withName("side"));

    static final StructField.OfLong PRICE = StructField.ofLong(ORDER, "price");
    private static final StructField.OfInt SIZE = StructField.ofInt(ORDER, "size");

    @SuppressWarnings("ReturnValueIgnored") // What is read does not matter.
    static List<Specimen> ofEveryType(SliceArena arena) {
        ByteSlice b = ByteSlice.nil(arena);
        ByteSlice p = ByteSlice.nil(arena);
        ShortSlice s = ShortSlice.nil(arena);
        IntSlice i = IntSlice.nil(arena);
        LongSlice l = LongSlice.nil(arena);
        FloatSlice f = FloatSlice.nil(arena);
        DoubleSlice d = DoubleSlice.nil(arena);
        StructSlice o = StructSlice.nil(arena, ORDER);
        List<LongConsumer> primitives = List.of(
                p::getLong,
                at -> p.setLong(at, 1),
                p::getInt,
                at -> p.setInt(at, 1),
                p::getShort,
                at -> p.setShort(at, 1),
                p::getDouble,
                at -> p.setDouble(at, 1));
        List<LongConsumer> fields = List.of(
                at -> PRICE.get(o, at), at -> PRICE.set(o, at, 1), at -> SIZE.get(o, at), at -> SIZE.set(o, at, 1));
        return List.of(
                new Specimen(b, List.of(b::get, at -> b.set(at, 1)), () -> b.append(1), at -> b.copyFrom(0, b, at, 1)),
                new Specimen(p, primitives, () -> p.appendLong(1).appendInt(1), at -> p.copyFrom(0, p, at, 1)),
                new Specimen(s, List.of(s::get, at -> s.set(at, 1)), () -> s.append(1), at -> s.copyFrom(0, s, at, 1)),
                new Specimen(i, List.of(i::get, at -> i.set(at, 1)), () -> i.append(1), at -> i.copyFrom(0, i, at, 1)),
                new Specimen(l, List.of(l::get, at -> l.set(at, 1)), () -> l.append(1), at -> l.copyFrom(0, l, at, 1)),
                new Specimen(f, List.of(f::get, at -> f.set(at, 1)), () -> f.append(1), at -> f.copyFrom(0, f, at, 1)),
                new Specimen(d, List.of(d::get, at -> d.set(at, 1)), () -> d.append(1), at -> d.copyFrom(0, d, at, 1)),
                new Specimen(o, fields, o::appendZero, at -> o.copyFrom(0, o, at, 1)));
    }
}
