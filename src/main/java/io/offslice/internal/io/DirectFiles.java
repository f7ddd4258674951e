package io.offslice.internal.io;

import io.offslice.internal.memory.Pool;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * Files opened with {@code ExtendedOpenOption.DIRECT}. The JDK reads one only if the file's position, the buffer's
 * address and the count are all multiples of the file system's block size. A channel does not say that it is such a
 * file, so it is recognised by its first refusal. From then on it is read in aligned pieces, which are copied.
 */
public final class DirectFiles {
    /** Bytes. A multiple of the block size of ext4, XFS and Btrfs, whose largest this is. */
    private static final int PIECE = 64 << 10;

    private static final Pool<ByteBuffer> POOL = new Pool<>(Staging.MOST_IDLE);
    private static final Set<FileChannel> KNOWN =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    /** Spares a read the set's lock in a program that has no such file. */
    private static volatile boolean anyKnown;

    private DirectFiles() {}

    /** Whether {@link #recognise} has accepted this file. */
    public static boolean isKnown(FileChannel file) {
        return anyKnown && KNOWN.contains(file);
    }

    /** Returns whether a read failed only because it was not aligned, and if so remembers the file. */
    public static boolean recognise(FileChannel file, IOException failure) {
        // The JDK has no exception class for this, and does not translate the message.
        if (!Staging.isTrusted(file) || !String.valueOf(failure.getMessage()).contains("multiple of the block size")) {
            return false;
        }
        KNOWN.add(file);
        anyKnown = true;
        return true;
    }

    /**
     * Reads the aligned piece of a file that holds a position, and leaves the channel's own position alone.
     *
     * @return a buffer to {@linkplain #giveBack give back}, whose remaining bytes start at that position; it has none at
     *     the end of the file
     */
    public static ByteBuffer read(FileChannel file, long position) throws IOException {
        ByteBuffer piece = POOL.poll();
        if (piece == null) {
            piece = ByteBuffer.allocateDirect(2 * PIECE - 1).alignedSlice(PIECE);
        }
        int skipped = (int) (position % PIECE);
        file.read(piece.clear(), position - skipped);
        return piece.flip().position(Math.min(skipped, piece.limit()));
    }

    public static void giveBack(ByteBuffer piece) {
        POOL.offer(piece);
    }
}
