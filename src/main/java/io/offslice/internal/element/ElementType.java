package io.offslice.internal.element;

import io.offslice.internal.memory.OutOfLine;
import io.offslice.internal.size.SizeClasses;
import java.lang.foreign.AddressLayout;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.PaddingLayout;
import java.lang.foreign.SequenceLayout;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that the slice core knows about an element. */
public final class ElementType {
    /**
     * Recent types, by the identity of their layouts, so that making a header costs only the header. Read and written
     * racily, which final fields make safe.
     */
    private static final @Nullable ElementType[] RECENT = new ElementType[1024];

    /** How many slots a layout may be found in. */
    private static final int WAYS = 4;

    public final MemoryLayout layout;
    public final long size;

    /** The size as a power of two, if it is a primitive's, and otherwise 0. */
    public final int shift;

    public final long alignment;
    public final boolean holdsAddresses;

    /** The layout without its names, interned. */
    private final String shape;

    /** The name of each member at any depth, in the order of their declaration. One that has none is empty. */
    private final String[] names;

    /** The shape and the names together, interned, so that one comparison accepts a layout that is declared twice. */
    private final String signature;

    private ElementType(MemoryLayout layout) {
        this.layout = layout;
        size = layout.byteSize();
        shift = size <= Long.BYTES && Long.bitCount(size) == 1 ? Long.numberOfTrailingZeros(size) : 0;
        alignment = layout.byteAlignment();
        if (size % alignment != 0) {
            long lacking = alignment - size % alignment;
            throw new IllegalArgumentException("layout " + layout + " has size " + size
                    + ", which is not a multiple of its alignment " + alignment + ": it lacks " + lacking
                    + " bytes of padding, so add MemoryLayout.paddingLayout(" + lacking + ") at its end");
        }
        holdsAddresses = holdsAddresses(layout);
        shape = shapeOf(layout).intern();
        List<String> found = new ArrayList<>();
        collectNames(layout, found);
        names = found.toArray(new String[0]);
        StringBuilder text = new StringBuilder(shape);
        for (String name : names) {
            text.append(name.length()).append(':').append(name);
        }
        signature = text.toString().intern();
    }

    public static ElementType of(MemoryLayout layout) {
        int home = System.identityHashCode(Objects.requireNonNull(layout, "layout")) & (RECENT.length - WAYS);
        for (int slot = home; slot < home + WAYS; slot++) {
            ElementType known = RECENT[slot];
            if (known != null && known.describes(layout)) {
                return known;
            }
        }
        ElementType type = new ElementType(layout);
        System.arraycopy(RECENT, home, RECENT, home + 1, WAYS - 1);
        RECENT[home] = type;
        return type;
    }

    @SuppressWarnings("ReferenceEquality") // A layout's equals is slow and makes garbage.
    private boolean describes(MemoryLayout other) {
        return layout == other;
    }

    /** Whether the two layouts are equal but for names. */
    @SuppressWarnings("ReferenceEquality")
    public boolean hasShapeOf(ElementType other) {
        return this == other || shape == other.shape;
    }

    /** Checks that the two layouts have one shape, and name no member differently. A member with no name matches any. */
    @SuppressWarnings("ReferenceEquality")
    public void checkSameAs(ElementType other) {
        if (this != other && signature != other.signature && (shape != other.shape || firstRenamed(other) >= 0)) {
            throw OutOfLine.build(() -> mismatch(other));
        }
    }

    /** The index in {@link #names} of the first member that a type of the same shape names differently, or -1. */
    private int firstRenamed(ElementType other) {
        for (int i = 0; i < names.length; i++) {
            if (!names[i].isEmpty() && !other.names[i].isEmpty() && !names[i].equals(other.names[i])) {
                return i;
            }
        }
        return -1;
    }

    private RuntimeException mismatch(ElementType other) {
        String message = "different struct layouts: " + layout + " and " + other.layout;
        int renamed = shape.equals(other.shape) ? firstRenamed(other) : -1;
        if (renamed >= 0) {
            message += ", which has " + other.names[renamed] + " in the place of " + names[renamed]
                    + "; to use memory under other names, view it";
        }
        return new IllegalArgumentException(message);
    }

    /** How many elements of this type are {@code count} of another's, at an address. */
    public long countIn(ElementType other, long count, long address) {
        long bytes = count * other.size;
        if (bytes == 0) {
            return size == other.size ? count : 0;
        }
        // A primitive needs no division.
        long n = size == 1L << shift ? bytes >> shift : size == other.size ? count : bytes / Math.max(size, 1);
        if (n * size != bytes || (address & (alignment - 1)) != 0) {
            throw OutOfLine.build(() -> notElements(bytes, address));
        }
        return n;
    }

    private RuntimeException notElements(long bytes, long address) {
        if (size == 0 || bytes % size != 0) {
            return new IllegalArgumentException(
                    "cannot view " + bytes + " bytes as a whole number of " + size + "-byte elements");
        }
        return new IllegalArgumentException("cannot view address 0x" + Long.toHexString(address)
                + ": the elements need an alignment of " + alignment);
    }

    /** What to ask the arena for, so that the block has an aligned place for {@code bytes}. */
    public long blockBytes(long bytes) {
        if (alignment <= Long.BYTES) {
            return bytes;
        }
        if (alignment > SizeClasses.PAGE) {
            return bytes + alignment;
        }
        // Spans start on a page, so a class whose size is a multiple of the alignment has only aligned blocks.
        long block = SizeClasses.roundupsize(bytes);
        while (block % alignment != 0) {
            block = SizeClasses.roundupsize(block + 1);
        }
        return block;
    }

    private static boolean holdsAddresses(MemoryLayout layout) {
        if (layout instanceof GroupLayout group) {
            for (MemoryLayout member : group.memberLayouts()) {
                if (holdsAddresses(member)) {
                    return true;
                }
            }
        }
        return layout instanceof SequenceLayout sequence
                ? holdsAddresses(sequence.elementLayout())
                : layout instanceof AddressLayout;
    }

    /** Padding holds nothing, and the layout itself and an array's element are not members, so their names are left out. */
    private static void collectNames(MemoryLayout layout, List<String> names) {
        if (layout instanceof SequenceLayout sequence) {
            collectNames(sequence.elementLayout(), names);
        } else if (layout instanceof GroupLayout group) {
            for (MemoryLayout member : group.memberLayouts()) {
                if (!(member instanceof PaddingLayout)) {
                    names.add(member.name().orElse(""));
                    collectNames(member, names);
                }
            }
        }
    }

    private static String shapeOf(MemoryLayout layout) {
        StringBuilder shape = new StringBuilder("(");
        if (layout instanceof ValueLayout value) {
            shape.append(value.carrier()).append(' ').append(value.order());
            if (value instanceof AddressLayout address && address.targetLayout().isPresent()) {
                shape.append(shapeOf(address.targetLayout().get()));
            }
        } else if (layout instanceof SequenceLayout sequence) {
            shape.append(sequence.elementCount()).append(" of ").append(shapeOf(sequence.elementLayout()));
        } else if (layout instanceof GroupLayout group) {
            shape.append(group instanceof StructLayout ? "struct" : "union");
            for (MemoryLayout member : group.memberLayouts()) {
                shape.append(shapeOf(member));
            }
        } else {
            shape.append("padding ").append(layout.byteSize());
        }
        return shape.append(" aligned ")
                .append(layout.byteAlignment())
                .append(')')
                .toString();
    }
}
