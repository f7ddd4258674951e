package io.offslice.examples.fix;

import io.offslice.SliceArena;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Runs a {@link Trader} and a {@link Gateway} at the two ends of a loopback connection, and prints the cost. */
public final class FixExample {
    private static final long DEFAULT_ORDERS = 1_000_000;

    private FixExample() {}

    /** Takes the number of orders, or nothing. */
    public static void main(String[] args) throws InterruptedException {
        if (args.length > 1 || (args.length == 1 && !args[0].matches("[0-9]{1,9}"))) {
            System.err.println("fix: expected a number of orders below 1000000000, but got: " + String.join(" ", args));
            System.exit(2);
        }
        try {
            run(args.length == 0 ? DEFAULT_ORDERS : Long.parseLong(args[0]));
        } catch (IOException | ExecutionException e) {
            System.err.println("fix: " + e.getMessage());
            System.exit(1);
        }
    }

    private static void run(long orders) throws IOException, InterruptedException, ExecutionException {
        try (ServerSocketChannel server =
                        ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
                SocketChannel calling = SocketChannel.open(server.getLocalAddress());
                SocketChannel serving = server.accept();
                SliceArena arena = SliceArena.ofConfined()) {
            calling.setOption(StandardSocketOptions.TCP_NODELAY, true);
            serving.setOption(StandardSocketOptions.TCP_NODELAY, true);
            long heapBefore = heapUsed();
            long start = System.nanoTime();
            FutureTask<Trader.Totals> trader = new FutureTask<>(() -> Trader.trade(calling, orders));
            Thread.ofPlatform().name("trader").start(trader);
            long filled = Gateway.serve(arena, serving, serving);
            Trader.Totals totals = trader.get();
            long millis = (System.nanoTime() - start) / 1_000_000;
            long heapAfter = heapUsed();

            System.out.println("orders: " + filled + " filled in " + millis + " ms");
            System.out.println("value: " + money(totals.ordered()) + " ordered, " + money(totals.filled()) + " filled");
            System.out.println("native bytes at peak: " + arena.stats().peakLiveBytes() + " in the gateway");
            System.out.println("heap bytes used: " + heapBefore + " before the orders, " + heapAfter + " after");
        }
    }

    private static BigDecimal money(long units) {
        return BigDecimal.valueOf(units, Fix.PRICE_SCALE);
    }

    /** Under Epsilon, which never collects, this is all that any thread has allocated. */
    private static long heapUsed() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
