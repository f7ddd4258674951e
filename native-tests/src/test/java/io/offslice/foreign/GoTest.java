package io.offslice.foreign;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.ByteSlice;
import io.offslice.GoHeader;
import io.offslice.StructSlice;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoTest extends PeerContract {
    private static Peer peer;

    @BeforeAll
    static void build(@TempDir Path directory) throws IOException, InterruptedException {
        peer = Peer.ofGo(directory);
    }

    @Override
    Peer peer() {
        return peer;
    }

    @Test
    void printsStructsAsJavaDoes() throws Throwable {
        SplittableRandom random = new SplittableRandom(3);
        DoubleStream edges = DoubleStream.of(
                0,
                -0.0,
                1,
                0.1,
                1e-4,
                1e-5,
                999_999,
                1e6,
                1e20,
                1e21,
                2e23,
                Double.NaN,
                Double.NEGATIVE_INFINITY,
                Double.MIN_VALUE,
                2 * Double.MIN_VALUE,
                Double.MAX_VALUE,
                Float.MIN_VALUE,
                Float.MAX_VALUE);
        DoubleStream others = random.doubles(2000, -20, 30).map(exponent -> Math.pow(10, exponent));
        double[] prices = DoubleStream.concat(edges, others).toArray();
        StructSlice orders = StructSlice.nil(arena, ORDER);
        for (int start = 0; start < prices.length; start += 32) {
            orders.release();
            for (int k = start; k < Math.min(start + 32, prices.length); k++) {
                long i = orders.appendZero();
                SIDE.set(orders, i, (byte) random.nextInt());
                VENUE.set(orders, i, (short) random.nextInt());
                ID.set(orders, i, random.nextLong());
                PRICE.set(orders, i, prices[k]);
                X.set(orders, i, (float) prices[k]);
                FLAGS.set(orders, i, 1, (char) random.nextInt());
            }
            try (ByteSlice text = ByteSlice.make(arena, 0, 8192)) {
                MemorySegment header = headerOf(text);
                peer.run("PrintOrders", orders, header);
                assertEquals(textOf(GoHeader.readLen(text, header)), orders.toString());
            }
        }
    }
}
