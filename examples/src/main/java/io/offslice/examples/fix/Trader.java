package io.offslice.examples.fix;

import io.offslice.SliceArena;
import io.offslice.SliceScope;
import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.channels.ByteChannel;
import java.util.List;
import java.util.SplittableRandom;

/** The calling end: made-up orders, the same in every run. */
final class Trader {
    /** Orders sent before waiting for their answers. They fit a socket's buffer, so both ends never wait to write. */
    private static final int WINDOW = 100;

    private static final List<String> SYMBOLS = List.of("ACME", "GLOBEX", "INITECH", "XYZ");

    /** The sums of quantity times price, in the units of a price. */
    record Totals(long ordered, long filled) {}

    private Trader() {}

    /** Sends orders, reads their answers, and closes the channel. */
    static Totals trade(ByteChannel channel, long orders) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        try (channel;
                SliceArena arena = SliceArena.ofConfined();
                SliceScope scope = arena.newScope()) {
            FixWriter order = new FixWriter(scope);
            FixReader report = new FixReader(scope);
            long ordered = 0;
            long filled = 0;
            for (long id = 1; id <= orders; id++) {
                long quantity = random.nextLong(1, 1000);
                long price = random.nextLong(10_000, 2_000_000);
                order.begin(Fix.NEW_ORDER)
                        .putLong(Fix.CL_ORD_ID, id)
                        .putText(Fix.SYMBOL, SYMBOLS.get(random.nextInt(SYMBOLS.size())))
                        .putChar(Fix.SIDE, random.nextBoolean() ? Fix.BUY : Fix.SELL)
                        .putLong(Fix.ORDER_QTY, quantity)
                        .putPrice(Fix.PRICE, price)
                        .end();
                ordered += quantity * price;
                if (id % WINDOW == 0 || id == orders) {
                    order.writeTo(channel);
                    filled += awaitReports(report, channel, id);
                }
            }
            return new Totals(ordered, filled);
        }
    }

    /** Reads up to the report on an order, and returns the value that was filled meanwhile. */
    private static long awaitReports(FixReader report, ByteChannel channel, long lastId) throws IOException {
        long filled = 0;
        while (report.messages() < lastId) {
            if (!report.next()) {
                if (!report.readFrom(channel)) {
                    throw new EOFException("the gateway left after " + report.messages() + " answers");
                }
            } else if (report.getChar(Fix.MSG_TYPE) == Fix.EXECUTION_REPORT) {
                filled += report.getLong(Fix.CUM_QTY) * report.getPrice(Fix.AVG_PX);
            } else {
                throw new ProtocolException("order " + report.messages() + " was rejected");
            }
        }
        return filled;
    }
}
