package io.offslice.examples.feed;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import java.io.IOException;
import java.nio.channels.WritableByteChannel;
import java.util.SplittableRandom;

/** The sending end: a made-up stream of orders, the same in every run. */
final class Exchange {
    /** Ids are drawn from this many, which bounds the book. */
    private static final int IDS = 50_000;

    private static final long MIDDLE_PRICE = 10_000;

    /** Prices lie up to this far from the middle. */
    private static final int TICKS = 200;

    /** Bytes that are gathered for one write. */
    private static final int BATCH = 32 << 10;

    private Exchange() {}

    /** Sends messages, closes the channel, and returns how many orders a book should be left with. */
    static long send(WritableByteChannel channel, long messages) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        try (channel;
                SliceArena arena = SliceArena.ofConfined();
                ByteSlice quantities = ByteSlice.make(arena, IDS);
                ByteSlice out = ByteSlice.nil(arena)) {
            long orders = 0;
            for (long i = 0; i < messages; i++) {
                int id = random.nextInt(IDS);
                int before = quantities.get(id);
                int after = write(out, id, before, random);
                quantities.set(id, after);
                orders += Integer.signum(after) - Integer.signum(before);
                if (out.len() >= BATCH) {
                    out.discardFront(out.writeTo(channel));
                }
            }
            out.writeTo(channel);
            return orders;
        }
    }

    /** Writes a message about an order that has some quantity left, or none, and returns what it has afterwards. */
    private static int write(ByteSlice out, int id, int left, SplittableRandom random) {
        if (left == 0) {
            boolean buy = random.nextBoolean();
            int distance = 1 + random.nextInt(TICKS);
            int quantity = 1 + random.nextInt(100);
            Messages.add(out, id, buy, MIDDLE_PRICE + (buy ? -distance : distance), quantity);
            return quantity;
        }
        if (random.nextBoolean()) {
            Messages.cancel(out, id);
            return 0;
        }
        int traded = 1 + random.nextInt(left);
        Messages.execute(out, id, traded);
        return left - traded;
    }
}
