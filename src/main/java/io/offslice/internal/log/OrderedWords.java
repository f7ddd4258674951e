package io.offslice.internal.log;

import io.offslice.internal.memory.Chunk;
import java.lang.invoke.VarHandle;

/** Reads and writes the words through which a file's writer publishes to its readers. */
public final class OrderedWords {
    private OrderedWords() {}

    /** Reads a word before any access that follows. */
    public static long getAcquire(Chunk words, int at) {
        long value = words.getLong(at);
        VarHandle.acquireFence();
        return value;
    }

    /** Writes a word after every access that came before. */
    public static void setRelease(Chunk words, int at, long value) {
        VarHandle.releaseFence();
        words.setLong(at, value);
    }
}
