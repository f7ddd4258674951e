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

/**
 * A mapping of the start of a log's file, which lasts until its last holder releases it. Any thread may use it, since the
 * JDK would let none unmap what is confined to a thread that has ended.
 */
public final class Mapping {
    /** Bytes. The most that one call forces, since on Windows the JDK cuts the length to 32 bits. */
    private static final long FORCE_STEP = 1L << 30;

    /** Mappings that a channel was using when their last holder went. Each later unmapping tries them again. */
    private static final List<Arena> BUSY = new ArrayList<>();

    private static final Predicate<Arena> UNMAPPED = Mapping::tryUnmap;

    /** Offsets in it are positions in the file. */
    public final Chunk chunk;

    private final LogFile file;
    private final MemorySegment memory;
    private final Arena lifetime;
    private final AtomicInteger holders = new AtomicInteger(1);

    /** The caller is the first holder. */
    @SuppressWarnings("MustBeClosedChecker") // The last holder closes the arena.
    public Mapping(LogFile file, long size) throws IOException {
        this.file = file;
        // If mapping fails, this arena has nothing to free.
        lifetime = Arena.ofShared();
        memory = file.map(size, lifetime);
        chunk = Chunk.wrap(memory);
    }

    /** A read-only chunk over every whole element that is mapped. It is a holder until it is closed. */
    Chunk elements(long elementSize) {
        return view(FileHeader.SIZE, (chunk.size - FileHeader.SIZE) / elementSize * elementSize);
    }

    /** A read-only chunk over a range. It is a holder until it is closed. */
    public Chunk view(long from, long bytes) {
        Chunk view = Chunk.wrap(memory.asSlice(from, bytes).asReadOnly(), this::release);
        retain();
        return view;
    }

    /** Returns when a range of the file, which must still be open, is on the disk. */
    public void force(long from, long to) throws IOException {
        try {
            for (long at = from; at < to; at += FORCE_STEP) {
                memory.asSlice(at, Math.min(FORCE_STEP, to - at)).force();
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        // Elsewhere the pages have only been handed to the drive, which may still lose them or write them in any order.
        if (!Platform.LINUX) {
            file.sync();
        }
    }

    public void retain() {
        holders.incrementAndGet();
    }

    /** Never throws, since the release of a slice may call it. */
    public void release() {
        if (holders.decrementAndGet() != 0) {
            return;
        }
        boolean unmapped = tryUnmap(lifetime);
        synchronized (BUSY) {
            if (!BUSY.isEmpty()) {
                BUSY.removeIf(UNMAPPED);
            }
            if (!unmapped) {
                BUSY.add(lifetime);
            }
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
