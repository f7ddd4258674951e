package io.offslice.examples.fix;

import static io.offslice.examples.fix.Fix.SOH;

import io.offslice.ByteSlice;
import io.offslice.SliceScope;
import io.offslice.Strconv;
import java.io.IOException;
import java.nio.channels.WritableByteChannel;

/** Builds messages a field at a time, and keeps those that have ended until they are written. */
final class FixWriter {
    private final ByteSlice out;
    private final ByteSlice body;
    private long messages;

    FixWriter(SliceScope scope) {
        out = ByteSlice.nil(scope);
        body = ByteSlice.nil(scope);
    }

    /** Starts a message, and drops any that did not end. */
    FixWriter begin(char type) {
        body.clear();
        return putChar(Fix.MSG_TYPE, type).putLong(Fix.MSG_SEQ_NUM, messages + 1);
    }

    FixWriter put(int tag, ByteSlice value) {
        field(tag).appendAll(value).append(SOH);
        return this;
    }

    FixWriter putText(int tag, CharSequence value) {
        field(tag).appendUtf8(value).append(SOH);
        return this;
    }

    FixWriter putChar(int tag, char value) {
        field(tag).append(value).append(SOH);
        return this;
    }

    FixWriter putLong(int tag, long value) {
        Strconv.appendLong(field(tag), value).append(SOH);
        return this;
    }

    FixWriter putPrice(int tag, long value) {
        Strconv.appendFixed(field(tag), value, Fix.PRICE_SCALE).append(SOH);
        return this;
    }

    private ByteSlice field(int tag) {
        return Strconv.appendLong(body, tag).append('=');
    }

    void end() {
        long start = out.len();
        Strconv.appendLong(out.appendAll(Fix.BEGIN), body.len()).append(SOH).appendAll(body);
        int sum = Fix.checksum(out, start, out.len());
        out.appendAll(Fix.CHECKSUM)
                .append('0' + sum / 100)
                .append('0' + sum / 10 % 10)
                .append('0' + sum % 10)
                .append(SOH);
        messages++;
    }

    void writeTo(WritableByteChannel channel) throws IOException {
        out.discardFront(out.writeTo(channel));
    }
}
