package io.offslice.agrona;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.text.FixedPoint;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.Objects;
import org.agrona.LangUtil;
import org.agrona.MutableDirectBuffer;
import org.jspecify.annotations.Nullable;

/** The strings and decimal numbers of Agrona's interface, in terms of a little-endian buffer's other methods. */
abstract class TextBuffer implements MutableDirectBuffer {
    /** Expands the buffer for a write to this range, so that a write in several steps cannot fail halfway. */
    abstract void reserve(int index, int length);

    /** The buffer's memory, until it next expands. */
    abstract Chunk chunk();

    /** Where index 0 lies in {@link #chunk}. */
    abstract long offset();

    @Override
    public String getStringAscii(int index) {
        return getStringAscii(index, LITTLE_ENDIAN);
    }

    @Override
    public String getStringAscii(int index, ByteOrder order) {
        return getStringAscii(index, getInt(index, order));
    }

    @Override
    public String getStringAscii(int index, int length) {
        return getStringWithoutLengthAscii(index + STR_HEADER_LEN, length);
    }

    @Override
    public String getStringWithoutLengthAscii(int index, int length) {
        return getString(index, length, US_ASCII);
    }

    @Override
    public int getStringAscii(int index, Appendable text) {
        return getStringAscii(index, text, LITTLE_ENDIAN);
    }

    @Override
    public int getStringAscii(int index, Appendable text, ByteOrder order) {
        return getStringAscii(index, getInt(index, order), text);
    }

    @Override
    public int getStringAscii(int index, int length, Appendable text) {
        boundsCheck(index, STR_HEADER_LEN);
        return getStringWithoutLengthAscii(index + STR_HEADER_LEN, length, text);
    }

    @Override
    public int getStringWithoutLengthAscii(int index, int length, Appendable text) {
        boundsCheck(index, length);
        try {
            for (int i = 0; i < length; i++) {
                text.append(toAscii((char) getByte(index + i)));
            }
        } catch (IOException e) {
            LangUtil.rethrowUnchecked(e);
        }
        return length;
    }

    @Override
    public String getStringUtf8(int index) {
        return getStringUtf8(index, LITTLE_ENDIAN);
    }

    @Override
    public String getStringUtf8(int index, ByteOrder order) {
        return getStringUtf8(index, getInt(index, order));
    }

    @Override
    public String getStringUtf8(int index, int length) {
        return getStringWithoutLengthUtf8(index + STR_HEADER_LEN, length);
    }

    @Override
    public String getStringWithoutLengthUtf8(int index, int length) {
        return getString(index, length, UTF_8);
    }

    private String getString(int index, int length, Charset charset) {
        // Before the array is made, since the length may have come from the wire.
        boundsCheck(index, length);
        byte[] bytes = new byte[length];
        getBytes(index, bytes);
        return new String(bytes, charset);
    }

    @Override
    public int putStringAscii(int index, @Nullable String value) {
        return putStringAscii(index, value, LITTLE_ENDIAN);
    }

    @Override
    public int putStringAscii(int index, @Nullable CharSequence value) {
        return putStringAscii(index, value, LITTLE_ENDIAN);
    }

    @Override
    public int putStringAscii(int index, @Nullable String value, ByteOrder order) {
        return putStringAscii(index, (CharSequence) value, order);
    }

    @Override
    public int putStringAscii(int index, @Nullable CharSequence value, ByteOrder order) {
        putHeader(index, value == null ? 0 : value.length(), order);
        return STR_HEADER_LEN + putStringWithoutLengthAscii(index + STR_HEADER_LEN, value);
    }

    @Override
    public int putStringWithoutLengthAscii(int index, @Nullable String value) {
        return putStringWithoutLengthAscii(index, (CharSequence) value);
    }

    @Override
    public int putStringWithoutLengthAscii(int index, @Nullable CharSequence value) {
        return putStringWithoutLengthAscii(index, value, 0, Integer.MAX_VALUE);
    }

    @Override
    public int putStringWithoutLengthAscii(int index, @Nullable String value, int from, int most) {
        return putStringWithoutLengthAscii(index, (CharSequence) value, from, most);
    }

    @Override
    public int putStringWithoutLengthAscii(int index, @Nullable CharSequence value, int from, int most) {
        if (value == null) {
            boundsCheck(0, 0);
            return 0;
        }
        int length = Math.min(value.length() - from, most);
        Objects.checkFromIndexSize(from, length, value.length());
        reserve(index, length);
        for (int i = 0; i < length; i++) {
            putByte(index + i, (byte) toAscii(value.charAt(from + i)));
        }
        return length;
    }

    @Override
    public int putStringUtf8(int index, @Nullable String value) {
        return putStringUtf8(index, value, LITTLE_ENDIAN);
    }

    @Override
    public int putStringUtf8(int index, @Nullable String value, ByteOrder order) {
        return putStringUtf8(index, value, order, Integer.MAX_VALUE);
    }

    @Override
    public int putStringUtf8(int index, @Nullable String value, int most) {
        return putStringUtf8(index, value, LITTLE_ENDIAN, most);
    }

    @Override
    public int putStringUtf8(int index, @Nullable String value, ByteOrder order, int most) {
        byte[] bytes = toUtf8(value);
        if (bytes.length > most) {
            throw new IllegalArgumentException("Encoded string larger than maximum size: " + most);
        }
        putHeader(index, bytes.length, order);
        putBytes(index + STR_HEADER_LEN, bytes);
        return STR_HEADER_LEN + bytes.length;
    }

    @Override
    public int putStringWithoutLengthUtf8(int index, @Nullable String value) {
        byte[] bytes = toUtf8(value);
        putBytes(index, bytes);
        return bytes.length;
    }

    private void putHeader(int index, int length, ByteOrder order) {
        reserve(index, STR_HEADER_LEN + length);
        putInt(index, length, order);
    }

    private static char toAscii(char c) {
        return c < 0x80 ? c : '?';
    }

    /** Agrona writes null as that word here, and as nothing in ASCII. */
    private static byte[] toUtf8(@Nullable String value) {
        return String.valueOf(value).getBytes(UTF_8);
    }

    @Override
    public int parseNaturalIntAscii(int index, int length) {
        return (int) Decimals.parse(this, index, length, Decimals.Type.INT, false);
    }

    @Override
    public long parseNaturalLongAscii(int index, int length) {
        return Decimals.parse(this, index, length, Decimals.Type.LONG, false);
    }

    @Override
    public int parseIntAscii(int index, int length) {
        return (int) Decimals.parse(this, index, length, Decimals.Type.INT, true);
    }

    @Override
    public long parseLongAscii(int index, int length) {
        return Decimals.parse(this, index, length, Decimals.Type.LONG, true);
    }

    @Override
    public int putIntAscii(int index, int value) {
        return putLongAscii(index, value);
    }

    @Override
    public int putNaturalIntAscii(int index, int value) {
        return putNaturalLongAscii(index, value);
    }

    @Override
    public int putNaturalLongAscii(int index, long value) {
        return putLongAscii(index, Decimals.checkNatural(value));
    }

    @Override
    public int putLongAscii(int index, long value) {
        int length = FixedPoint.lengthOf(value);
        reserve(index, length);
        FixedPoint.write(chunk(), offset() + index, length, value);
        return length;
    }

    @Override
    public void putNaturalPaddedIntAscii(int index, int length, int value) {
        int digits = digitsOf(value);
        if (length >= 0 && digits > length) {
            throw new NumberFormatException("Cannot write " + value + " in " + length + " bytes");
        }
        setMemory(index, length, (byte) '0');
        if (digits > 0) {
            putLongAscii(index + length - digits, value);
        }
    }

    @Override
    public int putNaturalIntAsciiFromEnd(int value, int end) {
        int digits = digitsOf(value);
        if (digits > 0) {
            putLongAscii(end - digits, value);
        } else {
            reserve(end - 1, 1);
        }
        return end - digits;
    }

    /** Where Agrona writes a number from its end, zero has no digit. */
    private static int digitsOf(int natural) {
        return Decimals.checkNatural(natural) == 0 ? 0 : FixedPoint.lengthOf(natural);
    }
}
