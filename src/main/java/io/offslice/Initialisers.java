package io.offslice;

import io.offslice.internal.arena.Site;
import io.offslice.internal.element.ElementType;
import io.offslice.internal.element.Field;
import io.offslice.internal.element.FieldPath;
import io.offslice.internal.go.Panics;
import io.offslice.internal.io.Batch;
import io.offslice.internal.io.Checksums;
import io.offslice.internal.io.Datagrams;
import io.offslice.internal.io.DirectFiles;
import io.offslice.internal.io.Staging;
import io.offslice.internal.log.LogWriter;
import io.offslice.internal.map.BytesEntries;
import io.offslice.internal.map.Operation;
import io.offslice.internal.map.Table;
import io.offslice.internal.memory.Atomics;
import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.ChunkBuffers;
import io.offslice.internal.memory.Classes;
import io.offslice.internal.memory.Zeroes;
import io.offslice.internal.size.ByteCounts;
import io.offslice.internal.sort.ByteKeys;
import io.offslice.internal.sort.DoubleKeys;
import io.offslice.internal.sort.FloatKeys;
import io.offslice.internal.sort.IntKeys;
import io.offslice.internal.sort.LongKeys;
import io.offslice.internal.sort.ShortKeys;
import io.offslice.internal.sort.Sorters;
import io.offslice.internal.text.Digits;
import java.lang.foreign.ValueLayout;
import java.util.List;

/**
 * Runs static initialisers while the first arena is built.
 *
 * <p>The JVM runs a class's initialiser on its first use, and never again. If a {@link StackOverflowError} or an {@link
 * OutOfMemoryError} stops it, every later use of the class fails, although the program has caught the error and gone
 * on. So a class of the library either has no initialiser, or is listed here.
 *
 * <p>Three constructs fail for good in the same way, if such an Error comes while the JVM links them: a lambda that
 * captures nothing, a string concatenation with {@code +}, and a switch on types. {@code FirstUseTest} finds them all.
 * The build has javac write concatenations as plain calls.
 *
 * <p>Each class here adds to the start-up of every program. Prefer constants, or a table that is built on first use.
 */
final class Initialisers {
    /** A thread that reads a stale value repeats the work, which does no harm. */
    private static boolean done;

    private Initialisers() {}

    static void initialise() {
        if (done) {
            return;
        }
        Classes.initialise(ByteCounts.class, ByteWords.class, Zeroes.class, Atomics.class, Site.class);
        Classes.initialise(Panics.class, ElementType.class, Field.Kind.class, FieldPath.class);
        Classes.initialise(ByteKeys.class, ShortKeys.class, IntKeys.class, LongKeys.class, FloatKeys.class);
        Classes.initialise(DoubleKeys.class, Sorters.class, Digits.class, Batch.class, Checksums.class, Staging.class);
        Classes.initialise(ChunkBuffers.class, Datagrams.class, DirectFiles.class);
        Classes.initialise(Table.class, Operation.class, BytesEntries.class, LogWriter.class);
        Classes.initialise(FastPath.class, StructOrder.class, BytesField.class, Cells.class, GoHeader.class);
        Classes.initialise(ByteSlice.class, ShortSlice.class, IntSlice.class, LongSlice.class, FloatSlice.class);
        Classes.initialise(DoubleSlice.class, ArenaLimitException.Reason.class);
        // For the near ties of parseDouble.
        Classes.initialise(ThreadLocal.class);
        // The JDK reaches memory through one class for each type, which the type's first handle initialises.
        for (ValueLayout layout : List.of(Chunk.BYTE, Chunk.SHORT, Chunk.INT, Chunk.LONG, Chunk.FLOAT, Chunk.DOUBLE)) {
            var _ = layout.varHandle();
        }
        done = true;
    }
}
