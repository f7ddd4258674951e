package io.offslice;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.ByteArrays;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.OutOfLine;
import io.offslice.internal.memory.Zeroes;
import io.offslice.internal.sort.BinarySearch;
import io.offslice.internal.text.Comparison;
import io.offslice.internal.text.Utf8;

/** The class behind {@link StructField.OfBytes}. It is a record for the reason that {@link FieldHandles} gives. */
record BytesField(FieldPlace place) implements StructField.OfBytes, FieldHandles.Placed {
    private static final BinarySearch.Probe<StructSlice, BytesField, ByteSlice> PROBE_BYTES = BytesField::probeBytes;
    private static final BinarySearch.Probe<StructSlice, BytesField, CharSequence> PROBE_TEXT = BytesField::probeText;

    @Override
    public String getUtf8(StructSlice slice, long index) {
        long at = place.at(slice, index);
        byte[] bytes = new byte[Math.toIntExact(unpadded(slice.chunk, at, width()))];
        ByteArrays.copyOut(slice.chunk, at, bytes, 0, bytes.length);
        return new String(bytes, UTF_8);
    }

    @Override
    public void setUtf8(StructSlice slice, long index, CharSequence text) {
        int chars = text.length();
        long size = Utf8.sizeOf(text, 0, chars);
        long at = place.at(slice, index);
        checkFits(size);
        Utf8.encode(text, 0, chars, slice.chunk, at, size);
        Zeroes.fill(slice.chunk, at + size, width() - size);
    }

    @Override
    public void set(StructSlice slice, long index, ByteSlice bytes, long from, long to) {
        long at = place.at(slice, index);
        long source = bytes.checkRange(from, to);
        long size = to - from;
        checkFits(size);
        Bulk.copy(bytes.chunk, source, slice.chunk, at, size);
        Zeroes.fill(slice.chunk, at + size, width() - size);
    }

    @Override
    public ByteSlice appendTo(StructSlice slice, long index, ByteSlice bytes) {
        long at = place.at(slice, index);
        long size = unpadded(slice.chunk, at, width());
        long newLen = Builtins.makeRoom(bytes, size);
        Bulk.copy(slice.chunk, at, bytes.chunk, bytes.offsetOf(bytes.length()), size);
        bytes.setLength(newLen);
        return bytes;
    }

    /** Zero is the least byte, so padded arrays compare as their values do. */
    @Override
    public int compare(StructSlice a, long i, StructSlice b, long j) {
        return Comparison.compare(a.chunk, place.at(a, i), width(), b.chunk, place.at(b, j), width());
    }

    @Override
    public long binarySearch(StructSlice slice, ByteSlice bytes) {
        long len = slice.len();
        place.check(slice);
        long size = unpadded(bytes.chunk, bytes.start, bytes.len());
        return BinarySearch.find(PROBE_BYTES, slice, 0, len, this, bytes, size);
    }

    private static int probeBytes(StructSlice slice, long index, BytesField field, ByteSlice bytes, long size) {
        long at = field.place.at(slice, index);
        return Comparison.compare(
                slice.chunk, at, unpadded(slice.chunk, at, field.width()), bytes.chunk, bytes.start, size);
    }

    @Override
    public long binarySearch(StructSlice slice, CharSequence text) {
        long len = slice.len();
        place.check(slice);
        return BinarySearch.find(PROBE_TEXT, slice, 0, len, this, text, text.length());
    }

    /** Encodes the text as it compares, so that a search needs no buffer. Both sides count as padded without end. */
    private static int probeText(StructSlice slice, long index, BytesField field, CharSequence text, long chars) {
        Chunk chunk = slice.chunk;
        long at = field.place.at(slice, index);
        long end = at + field.width();
        for (int i = 0; i < chars; ) {
            int point = Character.codePointAt(text, i);
            i += Character.charCount(point);
            long encoded = encode(point);
            do {
                int difference = (at < end ? chunk.getByte(at++) & 0xFF : 0) - (int) (encoded & 0xFF);
                if (difference != 0) {
                    return difference;
                }
                encoded >>>= Byte.SIZE;
            } while (encoded != 0);
        }
        return unpadded(chunk, at, end - at) > 0 ? 1 : 0;
    }

    /** The bytes that {@link Utf8} writes for a code point, with the first one lowest. */
    private static long encode(int point) {
        if (point < 0x80) {
            return point;
        }
        if (Character.isBmpCodePoint(point) && Character.isSurrogate((char) point)) {
            return '?';
        }
        // Each continuation byte takes six bits from the end, and leaves the first byte one bit fewer.
        long continuation = 0;
        int rest = point;
        int firstByteLimit = 0x40;
        do {
            continuation = (continuation << Byte.SIZE) | 0x80 | (rest & 0x3F);
            rest >>= 6;
            firstByteLimit >>= 1;
        } while (rest >= firstByteLimit);
        return (continuation << Byte.SIZE) | (0x100 - 2 * firstByteLimit) | rest;
    }

    /** The size of a range without the zeroes at its end. */
    private static long unpadded(Chunk chunk, long at, long size) {
        long left = size;
        while (left > 0 && chunk.getByte(at + left - 1) == 0) {
            left--;
        }
        return left;
    }

    private long width() {
        return place.field().width();
    }

    private void checkFits(long size) {
        if (size > width()) {
            throw OutOfLine.build(() -> tooLong(place.field().path(), size, width()));
        }
    }

    private static RuntimeException tooLong(String path, long size, long width) {
        return new IllegalArgumentException(size + " bytes do not fit the field " + path + ", which holds " + width);
    }

    @Override
    public String toString() {
        return place.toString();
    }
}
