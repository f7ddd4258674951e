package io.offslice.bench.workload;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * What the benchmarks on two threads share. It counts the heap bytes of the working thread alone: JMH's own GC profiler adds the
 * harness's few kilobytes an iteration, which would pass for garbage where operations are long.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Metered {
    static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Param("OFFSLICE")
    public Contender contender;

    private long allocatedAtStart;

    /** Wears the JVM, on one thread at a time. */
    @Setup
    public void wear() {
        synchronized (Metered.class) {
            contender.wear();
        }
    }

    @Setup(Level.Iteration)
    public void startMeter() {
        allocatedAtStart = allocatedBytes();
    }

    @TearDown(Level.Iteration)
    public void stopMeter() {
        Meter.addHeapBytes(allocatedBytes() - allocatedAtStart);
    }

    /** Returns the heap bytes allocated so far by the threads that do this state's work. */
    long allocatedBytes() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }
}
