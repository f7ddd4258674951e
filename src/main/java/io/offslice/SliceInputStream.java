package io.offslice;

import java.io.InputStream;
import java.util.Objects;

/** A cursor over a slice of bytes. It holds no share, so it needs no closing. */
final class SliceInputStream extends InputStream {
    /** How far a header's first byte has moved. The header does not know its streams, so each catches up from this. */
    static final class Front {
        /** Bytes that have been removed from the front. */
        private long dropped;

        /** How often the slice has been left empty. */
        private long emptied;

        void advance(long bytes, boolean isEmpty) {
            dropped += bytes;
            emptied += isEmpty ? 1 : 0;
        }
    }

    private final ByteSlice slice;
    private final Front front;

    /** The front's counts when {@link #position} and {@link #mark} were last right. */
    private long dropped;

    private long emptied;
    private long position;
    private long mark;

    SliceInputStream(ByteSlice slice) {
        this.slice = slice;
        front = frontOf(slice);
        catchUp();
    }

    /** Threads that only read may share a header, and must agree on its one front. */
    private static Front frontOf(ByteSlice slice) {
        Front front = slice.front;
        if (front != null) {
            return front;
        }
        synchronized (SliceInputStream.class) {
            front = Objects.requireNonNullElse(slice.front, new Front());
            slice.front = front;
            return front;
        }
    }

    @Override
    public int read() {
        return remaining() == 0 ? -1 : slice.get(position++) & 0xFF;
    }

    @Override
    public int read(byte[] target, int index, int most) {
        Objects.checkFromIndexSize(index, most, target.length);
        int n = Math.min(most, available());
        if (n == 0) {
            return most == 0 ? 0 : -1;
        }
        slice.copyTo(position, target, index, n);
        position += n;
        return n;
    }

    @Override
    public long skip(long most) {
        long n = Math.clamp(most, 0, remaining());
        position += n;
        return n;
    }

    @Override
    public int available() {
        return (int) Math.min(remaining(), Integer.MAX_VALUE);
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int readLimit) {
        mark = position;
    }

    @Override
    public void reset() {
        position = mark;
    }

    private long remaining() {
        catchUp();
        return Math.max(0, slice.len() - position);
    }

    private void catchUp() {
        long gone = emptied == front.emptied ? front.dropped - dropped : Long.MAX_VALUE;
        position = Math.max(0, position - gone);
        mark = Math.max(0, mark - gone);
        dropped = front.dropped;
        emptied = front.emptied;
    }
}
