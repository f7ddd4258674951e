package io.offslice.netty;

import static java.nio.ByteOrder.BIG_ENDIAN;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.util.ResourceLeakDetector;
import io.netty.util.ResourceLeakDetectorFactory;
import io.netty.util.ResourceLeakTracker;
import io.offslice.ByteSlice;
import io.offslice.internal.memory.SliceAccess;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ReadOnlyBufferException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.GatheringByteChannel;
import org.jspecify.annotations.Nullable;

/** A buffer over a view of its own, which it closes with its last reference. */
final class SliceByteBuf extends SealedByteBuf {
    private static final ResourceLeakDetector<ByteBuf> LEAKS =
            ResourceLeakDetectorFactory.instance().newResourceLeakDetector(ByteBuf.class);

    private final ByteSlice view;
    private final ByteBuffer whole;

    /** Null unless Netty's leak detector has sampled this buffer. */
    private final @Nullable ResourceLeakTracker<ByteBuf> leak;

    private @Nullable ByteBuffer internal;

    private SliceByteBuf(ByteSlice view, ByteBuffer whole) {
        super(whole.capacity());
        this.view = view;
        this.whole = whole;
        writerIndex(capacity());
        leak = LEAKS.track(this);
    }

    static ByteBuf over(ByteSlice slice, long from, long to) {
        // A header of the arena: one of the slice's scope would be released with that.
        ByteSlice view = ByteSlice.nil(slice.arena()).view(slice, from, to);
        try {
            return new SliceByteBuf(view, view.asByteBuffer());
        } catch (RuntimeException | Error e) {
            view.close();
            throw e;
        }
    }

    /** The check names the arena and both threads, where the JDK's would name neither. */
    private void checkReadable() {
        SliceAccess.get().checkReadable(view);
    }

    private ByteSlice bytes() {
        checkReadable();
        return view;
    }

    @Override
    protected void deallocate() {
        try {
            view.close();
        } catch (WrongThreadException e) {
            // The reference stays, so that the arena's thread can still release it.
            resetRefCnt();
            throw e;
        }
        if (leak != null) {
            leak.close(this);
        }
    }

    @Override
    public ByteBuf touch(Object hint) {
        if (leak != null) {
            leak.record(hint);
        }
        return this;
    }

    /** A transport asks this as it accepts a write. So on the wrong thread that write fails, and not the channel. */
    @Override
    public boolean isDirect() {
        if (refCnt() > 0) {
            checkReadable();
        }
        return true;
    }

    @Override
    public ByteBufAllocator alloc() {
        return ByteBufAllocator.DEFAULT;
    }

    @Override
    @SuppressWarnings("deprecation") // It is abstract.
    public ByteOrder order() {
        return BIG_ENDIAN;
    }

    @Override
    public @Nullable ByteBuf unwrap() {
        return null;
    }

    @Override
    protected byte _getByte(int index) {
        return bytes().get(index);
    }

    @Override
    protected short _getShort(int index) {
        return bytes().getShort(index, BIG_ENDIAN);
    }

    @Override
    protected short _getShortLE(int index) {
        return bytes().getShort(index);
    }

    @Override
    protected int _getUnsignedMedium(int index) {
        return bytes().getUnsignedShort(index, BIG_ENDIAN) << 8 | view.getUnsignedByte(index + 2L);
    }

    @Override
    protected int _getUnsignedMediumLE(int index) {
        return bytes().getUnsignedShort(index) | view.getUnsignedByte(index + 2L) << 16;
    }

    @Override
    protected int _getInt(int index) {
        return bytes().getInt(index, BIG_ENDIAN);
    }

    @Override
    protected int _getIntLE(int index) {
        return bytes().getInt(index);
    }

    @Override
    protected long _getLong(int index) {
        return bytes().getLong(index, BIG_ENDIAN);
    }

    @Override
    protected long _getLongLE(int index) {
        return bytes().getLong(index);
    }

    @Override
    public ByteBuf getBytes(int index, ByteBuf target, int targetIndex, int length) {
        checkDstIndex(index, length, targetIndex, target.capacity());
        if (target.isReadOnly()) {
            throw new ReadOnlyBufferException();
        }
        // Not target.setBytes, which would copy from our raw address.
        int at = index;
        for (ByteBuffer part : target.nioBuffers(targetIndex, length)) {
            int n = part.remaining();
            getBytes(at, part);
            at += n;
        }
        return this;
    }

    @Override
    public ByteBuf getBytes(int index, byte[] target, int targetIndex, int length) {
        checkDstIndex(index, length, targetIndex, target.length);
        bytes().copyTo(index, target, targetIndex, length);
        return this;
    }

    @Override
    public ByteBuf getBytes(int index, ByteBuffer target) {
        checkIndex(index, target.remaining());
        bytes().copyTo(target, index, (long) index + target.remaining());
        return this;
    }

    @Override
    public ByteBuf getBytes(int index, OutputStream out, int length) throws IOException {
        checkIndex(index, length);
        bytes().writeTo(Channels.newChannel(out), index, (long) index + length);
        return this;
    }

    @Override
    public int getBytes(int index, GatheringByteChannel out, int length) throws IOException {
        return out.write(nioBuffer(index, length));
    }

    @Override
    public int getBytes(int index, FileChannel out, long position, int length) throws IOException {
        return out.write(nioBuffer(index, length), position);
    }

    @Override
    public ByteBuf copy(int index, int length) {
        checkIndex(index, length);
        checkReadable();
        ByteBuf copy = alloc().directBuffer(length);
        getBytes(index, copy, length);
        return copy;
    }

    @Override
    public boolean isContiguous() {
        return true;
    }

    @Override
    public int nioBufferCount() {
        return 1;
    }

    @Override
    public ByteBuffer nioBuffer(int index, int length) {
        checkIndex(index, length);
        checkReadable();
        return whole.slice(index, length).asReadOnlyBuffer();
    }

    @Override
    public ByteBuffer[] nioBuffers(int index, int length) {
        return new ByteBuffer[] {nioBuffer(index, length)};
    }

    @Override
    public ByteBuffer internalNioBuffer(int index, int length) {
        checkIndex(index, length);
        checkReadable();
        if (internal == null) {
            internal = whole.asReadOnlyBuffer();
        }
        return internal.limit(index + length).position(index);
    }
}
