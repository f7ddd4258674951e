package io.offslice.internal.memory;

import java.lang.foreign.Arena;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The source of portable mode. Each chunk has an FFM arena of its own, because closing one is the only way to free. */
record MallocSource(boolean shared) implements MemorySource {
    /** Bytes. A trim of the C heap takes milliseconds, and the first costs about this much memory for classes. */
    private static final long WORTH_A_TRIM = 4 << 20;

    /** Bytes that all arenas, closed ones too, have freed since the C heap was last trimmed. */
    private static final AtomicLong FREED = new AtomicLong();

    private static volatile boolean confinedIsLinked;
    private static volatile boolean sharedIsLinked;

    /**
     * Takes and frees one chunk, the first time that it is called for a kind of arena. The JVM allocates when it first
     * runs the code that frees, and with the Java heap full the JDK would mark the memory closed and never free it.
     */
    static void linkClosing(boolean shared) {
        if (shared ? sharedIsLinked : confinedIsLinked) {
            return;
        }
        MallocSource source = new MallocSource(shared);
        Chunk chunk = source.take(ALIGNMENT);
        if (chunk != null && source.giveBack(chunk)) {
            if (shared) {
                sharedIsLinked = true;
            } else {
                confinedIsLinked = true;
            }
        }
    }

    @Override
    @SuppressWarnings("MustBeClosedChecker") // The chunk closes it.
    public @Nullable Chunk take(long bytes) {
        Arena lifetime = shared ? Arena.ofShared() : Arena.ofConfined();
        try {
            return new Chunk(lifetime.allocate(bytes, ALIGNMENT), 0, bytes, lifetime, false);
        } catch (OutOfMemoryError refused) {
            lifetime.close();
            return null;
        }
    }

    @Override
    public boolean giveBack(Chunk chunk) {
        // A call that an error cut short may be repeated.
        if (chunk.segment().scope().isAlive()) {
            if (!chunk.close()) {
                return false;
            }
            FREED.addAndGet(chunk.size);
        }
        return true;
    }

    @Override
    public void trim() {
        if (FREED.get() >= WORTH_A_TRIM
                && ModuleLayer.boot().findModule("jdk.management").isPresent()) {
            FREED.set(0);
            NativeHeap.trim();
        }
    }
}
