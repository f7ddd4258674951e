package io.offslice.examples.fix;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import java.io.IOException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;

/** The serving end of one connection. It fills every sound order at its price, and rejects any other message. */
final class Gateway {
    private final FixReader request;
    private final FixWriter reply;
    private final ByteSlice value;
    private long orders;

    private Gateway(SliceScope scope) {
        request = new FixReader(scope);
        reply = new FixWriter(scope);
        value = ByteSlice.nil(scope);
    }

    /**
     * Answers until the stream ends or is garbled. Every message before a fault gets its answer.
     *
     * @return how many orders were filled
     */
    static long serve(SliceArena arena, ReadableByteChannel in, WritableByteChannel out) throws IOException {
        try (SliceScope scope = arena.newScope()) {
            return new Gateway(scope).serve(in, out);
        }
    }

    private long serve(ReadableByteChannel in, WritableByteChannel out) throws IOException {
        while (request.readFrom(in)) {
            try {
                while (request.next()) {
                    answer();
                }
            } finally {
                reply.writeTo(out);
            }
        }
        return orders;
    }

    private void answer() {
        try {
            if (request.getChar(Fix.MSG_TYPE) == Fix.NEW_ORDER) {
                fill();
            } else {
                reject("only new orders are served");
            }
        } catch (IllegalArgumentException badField) {
            reject(String.valueOf(badField.getMessage()));
        }
    }

    private void fill() {
        long quantity = request.getLong(Fix.ORDER_QTY);
        char side = request.getChar(Fix.SIDE);
        if (quantity <= 0 || (side != Fix.BUY && side != Fix.SELL)) {
            reject("an order buys or sells a quantity above 0");
            return;
        }
        reply.begin(Fix.EXECUTION_REPORT)
                .putLong(Fix.ORDER_ID, orders + 1)
                .putLong(Fix.EXEC_ID, orders + 1)
                .put(Fix.CL_ORD_ID, request.get(Fix.CL_ORD_ID, value))
                .put(Fix.SYMBOL, request.get(Fix.SYMBOL, value))
                .putChar(Fix.SIDE, side)
                .putChar(Fix.EXEC_TYPE, Fix.TRADE)
                .putChar(Fix.ORD_STATUS, Fix.FILLED)
                .putLong(Fix.LEAVES_QTY, 0)
                .putLong(Fix.CUM_QTY, quantity)
                .putPrice(Fix.AVG_PX, request.getPrice(Fix.PRICE))
                .end();
        orders++;
    }

    /** Sequence numbers count a connection's messages from 1. */
    private void reject(String reason) {
        reply.begin(Fix.REJECT)
                .putLong(Fix.REF_SEQ_NUM, request.messages())
                .putText(Fix.TEXT, reason)
                .end();
    }
}
