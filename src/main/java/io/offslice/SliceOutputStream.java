package io.offslice;

import java.io.OutputStream;

/** Appends to a slice of bytes. It holds no share, so it needs no closing. */
final class SliceOutputStream extends OutputStream {
    private final ByteSlice slice;

    SliceOutputStream(ByteSlice slice) {
        this.slice = slice;
    }

    @Override
    public void write(int value) {
        slice.append((byte) value);
    }

    @Override
    public void write(byte[] source, int index, int n) {
        slice.appendAll(source, index, n);
    }
}
