package io.offslice.internal.log;

import io.offslice.internal.memory.Chunk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** A mapping of the start of a log's file, which lasts until its last holder releases it. */
final class Mapping {
    /** Shared mappings that a channel was using when their last holder went. Each later unmapping tries them again. */
    private static final List<Arena> BUSY = new ArrayList<>();

    private static final Predicate<Arena> UNMAPPED = Mapping::tryUnmap;

    /** Offsets in it are positions in the file. */
    final Chunk chunk;

    private final MemorySegment memory;
    private final Arena lifetime;
    private final boolean shared;
    private final AtomicInteger holders = new AtomicInteger(1);

    /** The caller is the first holder. Unless the mapping is {@code shared}, only this thread may use it. */
    @SuppressWarnings("MustBeClosedChecker") // The last holder closes the arena.
    Mapping(LogFile file, long size, boolean shared) throws IOException {
        this.shared = shared;
        // If mapping fails, this arena has nothing to free.
        lifetime = shared ? Arena.ofShared() : Arena.ofConfined();
        memory = file.map(size, lifetime);
        chunk = Chunk.wrap(memory);
    }

    /** A read-only chunk over every whole element that is mapped. It is a holder until it is closed. */
    Chunk elements(long elementSize) {
        long bytes = (chunk.size - FileHeader.SIZE) / elementSize * elementSize;
        Chunk elements = Chunk.wrap(memory.asSlice(FileHeader.SIZE, bytes).asReadOnly(), this::release);
        retain();
        return elements;
    }

    /** Returns when a range of the file is on the disk. */
    void force(long from, long to) throws IOException {
        try {
            memory.asSlice(from, to - from).force();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    void retain() {
        holders.incrementAndGet();
    }

    /** Never throws, since the release of a slice may call it. */
    void release() {
        if (holders.decrementAndGet() != 0) {
            return;
        }
        if (!shared) {
            tryUnmap(lifetime);
            return;
        }
        synchronized (BUSY) {
            BUSY.add(lifetime);
            BUSY.removeIf(UNMAPPED);
        }
    }

    private static boolean tryUnmap(Arena lifetime) {
        try {
            lifetime.close();
            return true;
        } catch (IllegalStateException inUse) {
            return false;
        }
    }
}
