package io.offslice.examples.feed;

import io.offslice.SliceArena;
import io.offslice.examples.OrderBook;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Runs an {@link Exchange} and a {@link FeedHandler} at the two ends of a loopback connection, and prints the cost. */
public final class FeedExample {
    private static final long DEFAULT_MESSAGES = 10_000_000;

    private FeedExample() {}

    /** Takes the number of messages, or nothing. */
    public static void main(String[] args) throws InterruptedException {
        if (args.length > 1 || (args.length == 1 && !args[0].matches("[0-9]{1,18}"))) {
            System.err.println(
                    "feed: expected a number of messages, such as 1000000, but got: " + String.join(" ", args));
            System.exit(2);
        }
        try {
            run(args.length == 0 ? DEFAULT_MESSAGES : Long.parseLong(args[0]), System.out);
        } catch (IOException | ExecutionException e) {
            System.err.println("feed: " + e.getMessage());
            System.exit(1);
        }
    }

    private static void run(long messages, PrintStream out)
            throws IOException, InterruptedException, ExecutionException {
        try (ServerSocketChannel server =
                        ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
                SocketChannel receiving = SocketChannel.open(server.getLocalAddress());
                SocketChannel sending = server.accept();
                SliceArena frames = SliceArena.builder().name("frames").shared().build();
                SliceArena orders = SliceArena.builder().name("orders").build();
                OrderBook book = new OrderBook(orders)) {
            long heapBefore = heapUsed();
            long start = System.nanoTime();
            FutureTask<Long> exchange = new FutureTask<>(() -> Exchange.send(sending, messages));
            Thread.ofPlatform().name("exchange").start(exchange);
            long handled = FeedHandler.run(frames, receiving, book);
            long millis = (System.nanoTime() - start) / 1_000_000;
            long heapAfter = heapUsed();

            out.println("messages: " + handled + " in " + millis + " ms");
            out.println("orders: " + book.orders() + " in the book, " + exchange.get() + " at the exchange");
            out.println("best bid and ask: " + book.bestBid() + ", " + book.bestAsk());
            out.println("native bytes at peak: " + frames.stats().peakLiveBytes() + " for frames, "
                    + orders.stats().peakLiveBytes() + " for the book");
            out.println("heap bytes used: " + heapBefore + " before the feed, " + heapAfter + " after");
        }
    }

    /** Under Epsilon, which never collects, this is all that any thread has allocated. */
    private static long heapUsed() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
