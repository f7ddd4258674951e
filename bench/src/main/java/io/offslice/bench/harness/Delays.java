package io.offslice.bench.harness;

import java.io.Closeable;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import java.util.function.ObjDoubleConsumer;

/** Measures the delay from an append to a file until a reader in another process has it. */
public final class Delays {
    /** What a {@link Receiver} returns when nothing is new. */
    public static final long NOTHING = Long.MIN_VALUE;

    /** The first half are the reader's warm-up. */
    private static final int MESSAGES = 50_000;

    private static final int SMOKE_MESSAGES = 250;

    /** Long enough for every implementation's reader to be waiting when an append comes. */
    private static final long INTERVAL_NANOS = 50_000;

    @FunctionalInterface
    public interface Sender {
        void append(long stamp) throws IOException;
    }

    public interface Receiver extends Closeable {
        /** Returns the stamp of the next message, or {@link #NOTHING}. */
        long poll() throws IOException;
    }

    @FunctionalInterface
    public interface Opener {
        Receiver open(Implementation implementation, Path directory) throws IOException;
    }

    private Delays() {}

    /** Starts a reader, whose {@code main} calls {@link #receive}, and gives the figures {@code median} and {@code p99}. */
    public static long send(
            Class<?> main,
            Implementation implementation,
            Path directory,
            boolean smoke,
            Sender sender,
            ObjDoubleConsumer<String> figures)
            throws IOException, InterruptedException {
        int count = smoke ? SMOKE_MESSAGES : MESSAGES;
        List<String> flags = ManagementFactory.getRuntimeMXBean().getInputArguments();
        Process reader = Jvm.of(flags, main, implementation, directory, count)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (Scanner replies = new Scanner(reader.inputReader())) {
            replies.findWithinHorizon("ready", 0);
            for (int i = 0; i < count; i++) {
                for (long due = System.nanoTime() + INTERVAL_NANOS; System.nanoTime() - due < 0; ) {
                    Thread.onSpinWait();
                }
                sender.append(System.nanoTime());
            }
            replies.findWithinHorizon("delays", 0);
            figures.accept("median", (double) replies.nextLong());
            figures.accept("p99", (double) replies.nextLong());
            return replies.nextLong();
        } finally {
            reader.destroyForcibly().waitFor();
        }
    }

    /** The reader's side, given the arguments of its {@code main}. */
    public static void receive(String[] arguments, Opener opener) throws IOException {
        Implementation implementation = Implementation.valueOf(arguments[0]);
        implementation.prepareJvm();
        // The reader spins, so it must not outlive a writer that is killed.
        var _ = ProcessHandle.current().parent().orElseThrow().onExit().thenRun(() -> System.exit(1));
        long[] delays = new long[Integer.parseInt(arguments[2])];
        try (Receiver receiver = opener.open(implementation, Path.of(arguments[1]))) {
            System.out.println("ready");
            for (int seen = 0; seen < delays.length; ) {
                long stamp = receiver.poll();
                if (stamp != NOTHING) {
                    delays[seen++] = System.nanoTime() - stamp;
                }
            }
        }
        long[] warm = Arrays.stream(delays).skip(delays.length / 2).sorted().toArray();
        System.out.println("delays " + warm[warm.length / 2] + " " + warm[warm.length * 99 / 100] + " " + warm.length);
    }
}
