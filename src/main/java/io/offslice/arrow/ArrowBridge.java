package io.offslice.arrow;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.ByteSlice;
import io.offslice.DoubleSlice;
import io.offslice.FloatSlice;
import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.ShortSlice;
import io.offslice.Slice;
import io.offslice.internal.io.OptionalLibrary;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.Float4Vector;
import org.apache.arrow.vector.Float8Vector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.SmallIntVector;
import org.apache.arrow.vector.TinyIntVector;
import org.apache.arrow.vector.ValueVector;
import org.apache.arrow.vector.VarCharVector;

/**
 * The way from slices to Apache Arrow, and back.
 *
 * {@snippet :
 * try (BigIntVector vector = ArrowBridge.vector("price", prices, allocator);
 *         LongSlice again = LongSlice.nil(arena)) {
 *     prices.release();                // the block lives until Arrow lets go
 *     ArrowBridge.view(again, vector); // and the vector's values until again does
 * }
 * }
 *
 * <p>Every method throws {@link IllegalStateException}, saying what to add, if Arrow is missing. A call that throws has
 * changed nothing, and holds nothing of the arena or of Arrow's allocator.
 *
 * @since 0.3.0
 */
public final class ArrowBridge {
    private static final OptionalLibrary ARROW = new OptionalLibrary(
            "io.offslice.arrow needs Arrow: add the dependency org.apache.arrow:arrow-vector and, on the module path,"
                    + " \"requires org.apache.arrow.vector\" or --add-modules org.apache.arrow.vector",
            "org.apache.arrow.memory.BufferAllocator",
            "org.apache.arrow.vector.ValueVector");

    // This class must load without Arrow. So nothing here converts one of Arrow's types to a supertype, for which the
    // verifier would load both.
    private ArrowBridge() {}

    /**
     * Returns a vector of a slice's elements, with no nulls.
     *
     * <p>In a shared arena nothing is copied. The vector holds a share of the block until Arrow lets go of it, on any
     * thread, and a write through either side shows in the other, as between two slices of one block. The elements of a
     * confined arena, and wrapped memory, are copied to the allocator's memory.
     *
     * @param name the name of the vector's field
     * @param slice a slice of at most {@link Integer#MAX_VALUE} elements
     * @param allocator counts the vector's bytes against its limit, whether or not they are copied
     * @return a new vector, which the caller closes
     * @throws IllegalArgumentException if there are more elements than a vector can hold
     * @throws org.apache.arrow.memory.OutOfMemoryException if the allocator refuses
     */
    @CheckReturnValue
    public static BigIntVector vector(String name, LongSlice slice, BufferAllocator allocator) {
        ARROW.check();
        return (BigIntVector) Vectors.numbers(name, slice, allocator);
    }

    /** As {@link #vector(String, LongSlice, BufferAllocator)}, for ints. */
    @CheckReturnValue
    public static IntVector vector(String name, IntSlice slice, BufferAllocator allocator) {
        ARROW.check();
        return (IntVector) Vectors.numbers(name, slice, allocator);
    }

    /** As {@link #vector(String, LongSlice, BufferAllocator)}, for shorts. */
    @CheckReturnValue
    public static SmallIntVector vector(String name, ShortSlice slice, BufferAllocator allocator) {
        ARROW.check();
        return (SmallIntVector) Vectors.numbers(name, slice, allocator);
    }

    /** As {@link #vector(String, LongSlice, BufferAllocator)}, for bytes. */
    @CheckReturnValue
    public static TinyIntVector vector(String name, ByteSlice slice, BufferAllocator allocator) {
        ARROW.check();
        return (TinyIntVector) Vectors.numbers(name, slice, allocator);
    }

    /** As {@link #vector(String, LongSlice, BufferAllocator)}, for doubles. */
    @CheckReturnValue
    public static Float8Vector vector(String name, DoubleSlice slice, BufferAllocator allocator) {
        ARROW.check();
        return (Float8Vector) Vectors.numbers(name, slice, allocator);
    }

    /** As {@link #vector(String, LongSlice, BufferAllocator)}, for floats. */
    @CheckReturnValue
    public static Float4Vector vector(String name, FloatSlice slice, BufferAllocator allocator) {
        ARROW.check();
        return (Float4Vector) Vectors.numbers(name, slice, allocator);
    }

    /**
     * Returns a vector of strings, with no nulls, whose string {@code i} is {@code utf8[offsets[i]:offsets[i+1]]}. Each
     * slice is shared or copied as by {@link #vector(String, LongSlice, BufferAllocator)}. Shared offsets must not be
     * changed while Arrow has them.
     *
     * @param name the name of the vector's field
     * @param offsets one more than there are strings, or none for no strings
     * @param utf8 the strings, end to end; as in Arrow's own vectors, their encoding is not checked
     * @param allocator counts the vector's bytes against its limit, whether or not they are copied
     * @return a new vector, which the caller closes
     * @throws IllegalArgumentException if an offset is negative, below the one before it, or above {@code utf8.len()}
     * @throws org.apache.arrow.memory.OutOfMemoryException if the allocator refuses
     */
    @CheckReturnValue
    public static VarCharVector strings(String name, IntSlice offsets, ByteSlice utf8, BufferAllocator allocator) {
        ARROW.check();
        return (VarCharVector) Vectors.strings(name, offsets, utf8, allocator);
    }

    /**
     * Points a slice at a vector's values, with no copy. They stay alive, and count against the vector's allocator, until
     * the last share goes or the slice's arena closes, even if the vector is closed, transferred or loaded with another
     * batch. A write through either side shows in the other. The capacity is the length, so an append moves the slice
     * into its arena.
     *
     * <p>The JDK cannot tell when Arrow frees its memory. So a segment or buffer that is borrowed from the slice is as
     * unchecked as a raw address once the last share has gone.
     *
     * @param target a slice of one of the six primitive types, which gives up what it held
     * @param vector a vector of the class that {@code vector(name, target, allocator)} returns
     * @param <S> the slice's class
     * @return the target
     * @throws IllegalArgumentException if the vector is of another type or has nulls, or its values are misaligned or
     *     take 2 GiB or more
     */
    public static <S extends Slice> S view(S target, ValueVector vector) {
        ARROW.check();
        Vectors.view(target, vector);
        return target;
    }
}
