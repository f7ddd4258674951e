package io.offslice.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import io.offslice.SliceArena;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.BiConsumer;

/** Measures heap garbage in a child JVM that stops at C1, so that escape analysis hides nothing. */
public final class Garbage {
    /** Enough for the arena to stop growing and for the JDK's method handles to finish specialising themselves. */
    private static final int WARM_UP = 600;

    private static final int ROUNDS = 300;

    /** The JVM allocates now and then on a thread's behalf. A workload that makes garbage makes it in every attempt. */
    private static final int ATTEMPTS = 3;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private static Object sink = "";

    /** A public class with a public constructor that takes nothing. */
    public interface Workloads {
        /** Names each workload to {@code measure}, which runs it about a thousand times there and then. */
        void define(SliceArena arena, BiConsumer<String, Runnable> measure) throws Exception;
    }

    private Garbage() {}

    /** Asserts that no workload makes garbage, in a confined or in a shared arena. */
    public static void assertNone(Class<? extends Workloads> workloads, String... flags) {
        List<String> command = ChildJvm.command(List.of(flags), Garbage.class, workloads.getName());
        command.add(1, "-XX:TieredStopAtLevel=1");
        List<String> lines = ChildJvm.run(command)
                .success()
                .lines()
                .filter(line -> line.endsWith(" heap bytes"))
                .toList();
        assertTrue(lines.size() >= 2, "no workload ran");
        assertEquals(
                List.of(),
                lines.stream().filter(line -> !line.endsWith(": 0 heap bytes")).toList());
    }

    /** The same in this JVM, where escape analysis may hide small objects, but where a mutant lives. */
    public static void assertNoneHere(Workloads workloads) throws Exception {
        try (SliceArena arena = Arenas.CONFINED.open()) {
            workloads.define(arena, (name, work) -> assertEquals(0, measure(work), name));
        }
    }

    /** The heap bytes that this thread has allocated so far. */
    public static long allocated() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    public static void main(String[] args) throws Exception {
        assertTrue(measure(() -> sink = new long[] {sink.hashCode()}) >= 16L * ROUNDS, "the meter sees nothing");
        Workloads workloads = Class.forName(args[0])
                .asSubclass(Workloads.class)
                .getConstructor()
                .newInstance();
        for (Arenas kind : List.of(Arenas.CONFINED, Arenas.SHARED)) {
            try (SliceArena arena = kind.open()) {
                workloads.define(
                        arena,
                        (name, work) -> System.out.println(kind + " " + name + ": " + measure(work) + " heap bytes"));
            }
        }
    }

    /** The heap bytes of {@link #ROUNDS} runs, after a warm-up. */
    private static long measure(Runnable work) {
        repeat(work, WARM_UP);
        long least = Long.MAX_VALUE;
        for (int attempt = 0; attempt < ATTEMPTS && least > 0; attempt++) {
            long before = allocated();
            repeat(work, ROUNDS);
            least = Math.min(least, allocated() - before);
        }
        return least;
    }

    private static void repeat(Runnable work, int times) {
        for (int i = 0; i < times; i++) {
            work.run();
        }
    }
}
