package io.offslice.netty;

import static java.nio.ByteOrder.BIG_ENDIAN;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.util.ReferenceCountUtil;
import io.netty.util.ResourceLeakDetector;
import io.netty.util.ResourceLeakDetectorFactory;
import io.netty.util.ResourceLeakTracker;
import io.offslice.ByteSlice;
import io.offslice.internal.io.Staging;
import io.offslice.internal.memory.ChunkBuffers;
import io.offslice.internal.memory.SliceAccess;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ReadOnlyBufferException;
import java.nio.channels.FileChannel;
import java.nio.channels.GatheringByteChannel;
import org.jspecify.annotations.Nullable;

/**
 * A buffer over a header of its own, which it closes with its last reference. That header is a view of the user's block,
 * sealed against appends, or else a copy.
 */
final class SliceByteBuf extends UnwritableByteBuf {
    /** Bytes. The most that the JDK puts in a {@code ByteBuffer}. */
    private static final int LONGEST = Integer.MAX_VALUE - 8;

    private static final ResourceLeakDetector<ByteBuf> LEAKS =
            ResourceLeakDetectorFactory.instance().newResourceLeakDetector(ByteBuf.class);

    private final ByteSlice view;
    private final boolean sealed;

    /** What every NIO buffer that Netty gets is cut from. */
    private final ByteBuffer whole;

    /** The memory of {@link #whole}, where the JDK would refuse the address of the view's. */
    private final @Nullable ByteBuf nioCopy;

    /** Null unless Netty's leak detector has sampled this buffer. */
    private final @Nullable ResourceLeakTracker<ByteBuf> leak;

    private @Nullable ByteBuffer internal;

    private SliceByteBuf(ByteSlice view, boolean sealed, @Nullable ByteBuf nioCopy) {
        super((int) view.len());
        this.view = view;
        this.sealed = sealed;
        this.nioCopy = nioCopy;
        if (nioCopy == null) {
            whole = view.asByteBuffer();
        } else {
            whole = nioCopy.nioBuffer(0, capacity()).slice();
            view.copyTo(whole.duplicate());
        }
        writerIndex(capacity());
        leak = LEAKS.track(this);
    }

    static ByteBuf over(ByteSlice slice, long from, long to) {
        SliceAccess access = SliceAccess.get();
        access.checkRange(slice, from, to);
        if (to - from > LONGEST) {
            throw new IllegalStateException((to - from) + " bytes do not fit a ByteBuf; take one of a shorter range");
        }
        int n = (int) (to - from);
        // A header of the arena: one of the slice's scope would be released with that.
        ByteSlice view = ByteSlice.nil(slice.arena());
        boolean sealed = n > 0 && access.seal(slice, to);
        ByteBuf nioCopy = null;
        try {
            if (sealed) {
                view.view(slice, from, to);
            } else {
                view.appendRange(slice, from, to);
                Staging.raiseFault(access.chunk(slice));
            }
            if (!ChunkBuffers.SHARED_HAVE_ADDRESS && slice.arena().isShared()) {
                nioCopy = ByteBufAllocator.DEFAULT.directBuffer(n, n);
            }
            return new SliceByteBuf(view, sealed, nioCopy);
        } catch (RuntimeException | Error e) {
            ReferenceCountUtil.release(nioCopy);
            if (sealed) {
                access.unseal(slice);
            }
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
            if (sealed) {
                SliceAccess.get().unseal(view);
            }
            view.close();
        } catch (WrongThreadException e) {
            // The reference stays, so that the arena's thread can still release it.
            resetRefCnt();
            throw e;
        }
        ReferenceCountUtil.release(nioCopy);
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
        if (target.isReadOnly()) {
            throw new ReadOnlyBufferException();
        }
        bytes().copyTo(target, index, (long) index + target.remaining());
        return this;
    }

    @Override
    @SuppressWarnings("ByteBufferBackingArray") // A staging buffer is the whole of its array.
    public ByteBuf getBytes(int index, OutputStream out, int length) throws IOException {
        checkIndex(index, length);
        // Not through Channels.newChannel, which closes the stream if the thread is interrupted.
        ByteBuffer staging = Staging.take(length);
        for (int done = 0, n; done < length; done += n) {
            n = Math.min(length - done, staging.limit());
            getBytes(index + done, staging.array(), 0, n);
            out.write(staging.array(), 0, n);
        }
        Staging.giveBack(staging);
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
