package io.offslice;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.internal.go.Panics;
import io.offslice.internal.log.Log;
import io.offslice.internal.log.LogReader;
import io.offslice.internal.log.LogWriter;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.OutOfLine;
import java.io.Closeable;
import java.io.IOException;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * An append-only file of elements of one type, which outlives its process and which other processes can follow.
 *
 * {@snippet :
 * try (var prices = LongSlice.of(arena, 101, 102, 103);
 *         var log = SliceLog.open(path, prices);
 *         var seen = LongSlice.nil(arena)) {
 *     log.append(prices);           // readers see all three, or none
 *     log.view(seen, 0, log.len()); // every element in the file, with no copy
 * }
 * }
 *
 * <p>An append that has returned survives the death of its process. It survives a loss of power once {@link #force} has
 * returned. After either, the log holds only whole appends, in order and with no gap.
 *
 * <p>A log belongs to the threads of its arena, and closes with it. With a shared arena any thread may call any method:
 * appends take turns, and go on while another thread forces or verifies. An interrupt does not close the log. Any method
 * may throw the following, and has then changed nothing.
 *
 * <ul>
 *   <li>{@link IllegalStateException} if the log, its arena or a slice that is passed in is closed
 *   <li>{@link WrongThreadException} if one of their arenas is confined to another thread
 * </ul>
 *
 * @since 0.2.0
 */
public final class SliceLog implements Closeable {
    private final Path path;
    private final Log log;

    /**
     * A header over the newest mapping that a view has needed, from which views take their shares. It is in no scope,
     * and may reach past the published length. The monitor of {@link #log} guards it.
     */
    private final Slice mapped;

    /** The chunk of {@link #mapped}, under the same monitor. */
    private @Nullable Chunk elements;

    private SliceLog(Path path, Log log, Slice mapped) {
        this.path = path;
        this.log = log;
        this.mapped = mapped;
    }

    /**
     * Opens a log as its one writer, and creates it if the file is missing or empty. It takes time in proportion to what
     * the last writer left unforced, which it writes again and forces.
     *
     * @param path a file of the default file system
     * @param like any slice of the element type. It gives the log its arena, and is not kept
     * @return the writer, which the caller closes
     * @throws IOException if the log has a writer already, or the file cannot be opened, is not a log, is cut short, or
     *     has a damaged header, a newer version or another element type. Members' names are part of the type. A file
     *     that is refused is left untouched
     * @throws IllegalArgumentException if the elements have a size of 0, hold addresses, need an alignment of over 4,096
     *     bytes, or take over 3,072 bytes to describe, or if the log is new and two members have one name
     * @throws UnsupportedOperationException if the path is not of the default file system
     */
    @CheckReturnValue
    public static SliceLog open(Path path, Slice like) throws IOException {
        Slice mapped = emptyLike(like);
        return inArena(
                path, LogWriter.open(path, storedLayout(like), like.arena().isShared()), mapped);
    }

    /**
     * Opens a log to read, in any process, whether or not it has a writer. It needs only permission to read the file,
     * and takes time in proportion to what has not been forced.
     *
     * @param path a file of the default file system
     * @param like any slice of the element type. It gives the log its arena, and is not kept
     * @return the reader, which the caller closes
     * @throws NoSuchFileException if no writer has created the log yet, or finished doing so
     * @throws IOException if the file cannot be opened, is not a log, is cut short, or has a damaged header, a newer
     *     version or another element type
     * @throws IllegalArgumentException if {@link #open} would refuse the element type
     * @throws UnsupportedOperationException if the path is not of the default file system
     */
    @CheckReturnValue
    public static SliceLog openReader(Path path, Slice like) throws IOException {
        Slice mapped = emptyLike(like);
        return inArena(path, LogReader.open(path, storedLayout(like)), mapped);
    }

    private static SliceLog inArena(Path path, Log log, Slice mapped) {
        SliceLog opened = new SliceLog(path, log, mapped);
        mapped.arena().files.add(opened);
        return opened;
    }

    /** It holds no block, so there is nothing to release if opening fails. */
    private static Slice emptyLike(Slice like) {
        like.checkAccess();
        return StructSlice.make(like.arena(), like.type.layout, 0);
    }

    /** The primitive slices are little-endian on every machine. */
    private static MemoryLayout storedLayout(Slice like) {
        return !(like instanceof StructSlice) && like.type.layout instanceof ValueLayout value
                ? value.withOrder(ByteOrder.LITTLE_ENDIAN)
                : like.type.layout;
    }

    /**
     * Appends all of a slice, as {@link #append(Slice, long, long)} does.
     *
     * @param source a slice of the log's element type, of any arena
     * @return the new length
     * @throws IOException if the file cannot grow, or has been overwritten or taken over by another writer
     * @throws IllegalArgumentException if the source has another element type
     * @throws UnsupportedOperationException if this is a reader
     */
    public long append(Slice source) throws IOException {
        return append(source, 0, source.length());
    }

    /**
     * Copies {@code [from, to)} of a slice to the end of the log, and publishes those elements all at once. It makes no
     * system call unless the file must grow. If it throws, the log is as it was.
     *
     * @param source a slice of the log's element type, of any arena. It may be a view of this log
     * @param from the first index
     * @param to the index after the last
     * @return the new length
     * @throws IOException if the file cannot grow, as on a full disk or once it has been cut short or deleted, or if it has
     *     been overwritten or taken over by another writer
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= source.len()}
     * @throws IllegalArgumentException if the source has another element type
     * @throws UnsupportedOperationException if this is a reader
     */
    public long append(Slice source, long from, long to) throws IOException {
        LogWriter writer = writer();
        Builtins.checkSource(mapped, source);
        long offset = source.checkRange(from, to);
        return writer.append(source.chunk, offset, to - from);
    }

    /**
     * Returns the published length, which never falls. On a reader it follows the writer, and any later writer. It reads
     * a word of memory and makes no system call, so it can be polled.
     *
     * @return how many elements can be viewed
     */
    public long len() {
        checkAccess();
        return log.len();
    }

    /**
     * Points a header at {@code [from, to)} of the log, read-only and with no copy. The view stays good through the
     * log's growth and close, until the header is released or its arena closes. Its capacity is its length, so
     * appending to it moves it into the arena.
     *
     * @param <S> the header's class
     * @param target a slice of the log's element type and arena, which gives up what it held
     * @param from the first index
     * @param to the index after the last
     * @return {@code target}
     * @throws IOException if the file has grown and cannot be mapped, or has been cut short
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= len()}
     * @throws IllegalArgumentException if the target has another element type or arena
     */
    public <S extends Slice> S view(S target, long from, long to) throws IOException {
        synchronized (log) {
            Panics.checkRange(from, to, len());
            Headers.checkPair(target, mapped);
            if (to > mapped.length()) {
                mapAtLeast(to);
            }
            return Headers.view(target, mapped, from, to);
        }
    }

    private void mapAtLeast(long len) throws IOException {
        Chunk longer = log.elements(len);
        try {
            Builtins.wrap(mapped, longer);
            elements = longer;
        } catch (IllegalStateException arenaClosedMeanwhile) {
            longer.close();
            throw arenaClosedMeanwhile;
        }
    }

    /**
     * Returns when all that is published is on the disk, where it survives a loss of power. It also spares later
     * openings from checking those elements.
     *
     * @throws IOException if the disk fails, after which every later call throws too, or if the file has been deleted,
     *     cut short, overwritten or taken over by another writer
     * @throws UnsupportedOperationException if this is a reader
     */
    public void force() throws IOException {
        writer().force();
    }

    /**
     * Reads every published element, and checks them against the checksums in the file's header. Opening checks only
     * those that were not forced. It changes nothing, and a writer may go on appending meanwhile.
     *
     * @throws IOException if the elements do not match their checksum, or cannot be read
     * @since 0.3.0
     */
    public void verify() throws IOException {
        checkAccess();
        log.verify();
    }

    /**
     * Closes the log. A writer first {@linkplain #force forces} it, and then lets the next writer in. The file stays
     * mapped until its last view is released. A second call does nothing, and nor does one after the arena has closed.
     *
     * @throws IOException if forcing fails. The log is closed all the same
     * @throws WrongThreadException if the arena is confined to another thread, unless that has ended
     */
    @Override
    public void close() throws IOException {
        SliceArena arena = mapped.arena();
        boolean ownerDied = arena.files.checkMayClose();
        try {
            log.close();
        } finally {
            arena.files.remove(this);
            synchronized (log) {
                releaseMapped(ownerDied);
            }
        }
    }

    private void releaseMapped(boolean ownerDied) {
        if (!ownerDied) {
            mapped.close();
        } else if (elements != null) {
            // No thread can use or release a view any more. The chunk's monitor settles a race with the arena's close.
            Chunk orphan = elements;
            synchronized (orphan) {
                orphan.close();
            }
        }
        // Checked mode reports a log that was left open, and not its header as well.
        mapped.delist(true);
    }

    /** Returns the path and the role, such as {@code SliceLog[ticks.log, writer]}. */
    @Override
    public String toString() {
        return "SliceLog[" + path + (log instanceof LogWriter ? ", writer" : ", reader")
                + (log.isClosed() ? ", closed]" : "]");
    }

    private LogWriter writer() {
        checkAccess();
        if (log instanceof LogWriter writer) {
            return writer;
        }
        throw OutOfLine.build(() -> new UnsupportedOperationException(
                "the log " + path + " was opened with openReader, and only its writer can append or force"));
    }

    private void checkAccess() {
        mapped.allocator().checkAccess();
        log.checkOpen();
    }
}
