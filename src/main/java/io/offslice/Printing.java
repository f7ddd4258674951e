package io.offslice;

import io.offslice.internal.go.GoFormat;
import java.lang.foreign.MemorySegment;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A slice as text. Loggers and debuggers ask for that on any thread and at any moment, so nothing here throws. */
final class Printing {
    private Printing() {}

    static String of(Slice slice) {
        return guarded(slice, () -> {
            long len = slice.length();
            StringBuilder text = new StringBuilder("[");
            for (long i = 0; i < Math.min(len, GoFormat.PRINTED); i++) {
                slice.print(text.append(i == 0 ? "" : " "), i);
            }
            GoFormat.endList(text, len);
            return text.toString();
        });
    }

    /** What a printer makes of a slice's elements, or else why they cannot be read. */
    static String guarded(Slice slice, Supplier<String> printer) {
        long len = slice.length();
        try {
            String obstacle = obstacle(slice, len);
            return obstacle != null ? obstacle : printer.get();
        } catch (RuntimeException | InternalError changedMeanwhileOrTruncated) {
            return "[len " + len + ", unreadable]";
        }
    }

    /** What to show in place of elements that this thread cannot read, or null if it can. */
    private static @Nullable String obstacle(Slice slice, long len) {
        if (slice.isClosed() || !slice.allocator().isOpen()) {
            return slice.isClosed() ? "[closed]" : "[arena closed]";
        }
        MemorySegment memory = slice.block > 0 ? slice.chunk.segment() : MemorySegment.NULL;
        if (!memory.scope().isAlive()) {
            return "[memory closed]";
        }
        boolean readable = slice.allocator().admitsThisThread() && memory.isAccessibleBy(Thread.currentThread());
        return readable || len == 0 ? null : "[len " + len + ", confined to another thread]";
    }
}
