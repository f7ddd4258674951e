package io.offslice.examples.fix;

import static io.offslice.examples.fix.Fix.BEGIN;
import static io.offslice.examples.fix.Fix.CHECKSUM;
import static io.offslice.examples.fix.Fix.SOH;

import io.offslice.ByteSlice;
import io.offslice.Bytes;
import io.offslice.LongMap;
import io.offslice.SliceScope;
import io.offslice.Strconv;
import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.channels.ReadableByteChannel;

/**
 * Cuts a channel's bytes into messages, checks them, and finds their fields. A garbled stream is a {@link
 * ProtocolException}. A sound message that lacks a field, or has a bad value, is an {@link IllegalArgumentException}.
 */
final class FixReader {
    /** Bytes. A longer body is taken for a garbled stream, before any memory is spent on it. */
    private static final int LONGEST_BODY = 1 << 20;

    /** Digits, leading zeroes included. */
    private static final int LONGEST_LENGTH = 16;

    private static final int TRAILER = "10=000|".length();

    private final ByteSlice in;

    /** A view of the current message's body. */
    private final ByteSlice body;

    /** Where each tag's first value starts in the body. */
    private final LongMap starts;

    private long messages;

    FixReader(SliceScope scope) {
        in = ByteSlice.make(scope, 0, 64 << 10);
        body = ByteSlice.nil(scope);
        starts = LongMap.make(scope);
    }

    /** Waits for more bytes, once {@link #next} has found too few. Returns false at the end of the stream. */
    boolean readFrom(ReadableByteChannel channel) throws IOException {
        if (in.readFrom(channel) >= 0) {
            return true;
        }
        if (!in.isEmpty()) {
            throw new EOFException("message " + (messages + 1) + " is cut short after " + in.len() + " bytes");
        }
        return false;
    }

    /** Moves to the next message, if all of it has arrived. */
    boolean next() throws ProtocolException {
        try {
            if (!frame()) {
                return false;
            }
            index();
        } catch (IllegalArgumentException e) {
            throw new ProtocolException("message " + (messages + 1) + " is garbled: " + e.getMessage());
        }
        messages++;
        return true;
    }

    private boolean frame() {
        if (in.len() < BEGIN.length) {
            return false;
        }
        require(Bytes.hasPrefix(in, 0, in.len(), BEGIN), "it does not start with 8=FIX.4.4 and tag 9");
        long lengthEnd = in.indexOf(SOH, BEGIN.length);
        require((lengthEnd < 0 ? in.len() : lengthEnd) <= BEGIN.length + LONGEST_LENGTH, "its length has no end");
        if (lengthEnd < 0) {
            return false;
        }
        long length = Strconv.parseLong(in, BEGIN.length, lengthEnd);
        require(length > 0 && length <= LONGEST_BODY, "its length is not from 1 to " + LONGEST_BODY);
        long bodyEnd = lengthEnd + 1 + length;
        long end = bodyEnd + TRAILER;
        if (in.len() < end) {
            return false;
        }
        require(
                in.get(bodyEnd - 1) == SOH && Bytes.hasPrefix(in, bodyEnd, end, CHECKSUM) && in.get(end - 1) == SOH,
                "tag 10 is not where its length says");
        long claimed = Strconv.parseLong(in, bodyEnd + CHECKSUM.length, end - 1);
        require(claimed == Fix.checksum(in, 0, bodyEnd), "its checksum is wrong");
        body.view(in, lengthEnd + 1, bodyEnd);
        in.discardFront(end);
        return true;
    }

    private void index() {
        starts.clear();
        for (long at = 0, end; at < body.len(); at = end + 1) {
            end = body.indexOf(SOH, at);
            long equals = Bytes.indexOf(body, at, end, (byte) '=');
            require(equals >= 0, "a field has no '='");
            starts.putIfAbsent(Strconv.parseLong(body, at, equals), equals + 1);
        }
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    /** How many messages there have been, the current one included. */
    long messages() {
        return messages;
    }

    /** Points a header at a field's value. */
    ByteSlice get(int tag, ByteSlice value) {
        long start = startOf(tag);
        return value.view(body, start, body.indexOf(SOH, start));
    }

    char getChar(int tag) {
        long start = startOf(tag);
        if (body.get(start + 1) != SOH) {
            throw new IllegalArgumentException("tag " + tag + " is not one character");
        }
        return (char) body.getUnsignedByte(start);
    }

    long getLong(int tag) {
        long start = startOf(tag);
        return Strconv.parseLong(body, start, body.indexOf(SOH, start));
    }

    long getPrice(int tag) {
        long start = startOf(tag);
        return Strconv.parseFixed(body, start, body.indexOf(SOH, start), Fix.PRICE_SCALE);
    }

    private long startOf(int tag) {
        long start = starts.get(tag, -1);
        if (start < 0 || body.get(start) == SOH) {
            throw new IllegalArgumentException("tag " + tag + " has no value");
        }
        return start;
    }
}
