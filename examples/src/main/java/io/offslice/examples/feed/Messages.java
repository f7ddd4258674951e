package io.offslice.examples.feed;

import io.offslice.ByteSlice;
import io.offslice.examples.OrderBook;
import java.net.ProtocolException;

/**
 * The feed's messages. Each is written as a frame: a 4-byte length, and then that many bytes. All is little-endian.
 *
 * <pre>
 * 'B' or 'S'  id  price  quantity    an order to buy or to sell
 * 'E'         id  quantity           a trade
 * 'X'         id                     a cancellation
 * </pre>
 */
final class Messages {
    private static final int ID = 1;
    private static final int SECOND = ID + Long.BYTES;
    private static final int THIRD = SECOND + Long.BYTES;

    private static final int CANCEL_SIZE = SECOND;
    private static final int EXECUTE_SIZE = THIRD;
    private static final int ADD_SIZE = THIRD + Long.BYTES;

    private Messages() {}

    static void add(ByteSlice out, long id, boolean buy, long price, long quantity) {
        out.appendInt(ADD_SIZE)
                .append(buy ? 'B' : 'S')
                .appendLong(id)
                .appendLong(price)
                .appendLong(quantity);
    }

    static void execute(ByteSlice out, long id, long quantity) {
        out.appendInt(EXECUTE_SIZE).append('E').appendLong(id).appendLong(quantity);
    }

    static void cancel(ByteSlice out, long id) {
        out.appendInt(CANCEL_SIZE).append('X').appendLong(id);
    }

    /** Applies one message, which is not empty. One about an order that is not in the book changes nothing. */
    static void apply(ByteSlice message, OrderBook book) throws ProtocolException {
        byte type = message.get(0);
        switch (type) {
            case 'B', 'S' -> {
                checkSize(message, ADD_SIZE);
                book.add(message.getLong(ID), type == 'B', message.getLong(SECOND), message.getLong(THIRD));
            }
            case 'E' -> {
                checkSize(message, EXECUTE_SIZE);
                book.execute(message.getLong(ID), message.getLong(SECOND));
            }
            case 'X' -> {
                checkSize(message, CANCEL_SIZE);
                book.cancel(message.getLong(ID));
            }
            default -> throw new ProtocolException("unknown type " + Byte.toUnsignedInt(type));
        }
    }

    private static void checkSize(ByteSlice message, int size) throws ProtocolException {
        if (message.len() != size) {
            throw new ProtocolException(
                    "type " + (char) message.get(0) + " takes " + size + " bytes, not " + message.len());
        }
    }
}
