package io.offslice;

import java.io.InputStream;
import java.util.Objects;

/** A cursor over a slice of bytes. It holds no share, so it needs no closing. */
final class SliceInputStream extends InputStream {
    private final ByteSlice slice;
    private long position;
    private long mark;

    SliceInputStream(ByteSlice slice) {
        this.slice = slice;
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
        return Math.max(0, slice.len() - position);
    }
}
