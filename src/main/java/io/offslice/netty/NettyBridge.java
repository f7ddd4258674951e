package io.offslice.netty;

import com.google.errorprone.annotations.CheckReturnValue;
import io.netty.buffer.ByteBuf;
import io.offslice.ByteSlice;

/**
 * The way from slices to Netty, and back.
 *
 * {@snippet :
 * NettyBridge.append(request, received);       // the caller still releases received
 * ctx.writeAndFlush(NettyBridge.buffer(reply));
 * reply.release();                             // the block lives until Netty has written it
 * }
 *
 * <p>Every method throws {@link IllegalStateException}, saying what to add, if Netty is missing.
 */
public final class NettyBridge {
    // A class that extends one of Netty's cannot load until Prerequisites has run. So none is public, and nothing here
    // converts to such a class, for which the verifier would load it.
    private NettyBridge() {}

    /**
     * Returns a direct, read-only buffer over a slice's elements, which holds a share of their block until its reference
     * count reaches 0. Meanwhile the slice may grow, be released or be reused: an append, insertion or deletion that
     * would overwrite the buffer's bytes moves the slice to a new block instead. Do not change those elements in place,
     * as {@code set} and {@code readFully} do, because that may show in the buffer.
     *
     * <p>The bytes are copied to a new block if the slice wraps memory, or if another header or a table holds its block.
     * Before JDK 25, a shared arena's bytes are also copied to Netty's own memory.
     *
     * <p>In a shared arena, any thread may use and release the buffer. In a confined one, only the arena's thread may,
     * so that must be the channel's event loop. Elsewhere the write fails with a {@link WrongThreadException}.
     *
     * @param slice a slice of under 2 GiB
     * @return a new buffer with a reference count of 1, all of which is readable
     * @throws IllegalStateException if there are more bytes than a buffer can hold
     * @throws io.offslice.ArenaLimitException if the bytes must be copied and the arena refuses a block
     */
    @CheckReturnValue
    public static ByteBuf buffer(ByteSlice slice) {
        return buffer(slice, 0, slice.len());
    }

    /**
     * As {@link #buffer(ByteSlice)}, for {@code slice[from:to]}.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= len}
     */
    @CheckReturnValue
    public static ByteBuf buffer(ByteSlice slice, long from, long to) {
        Prerequisites.check();
        return SliceByteBuf.over(slice, from, to);
    }

    /**
     * Appends a buffer's readable bytes, with no garbage, and moves its reader index past them. The buffer is not
     * released. If the slice cannot grow, neither changes.
     *
     * @param slice the slice to append to
     * @param source a buffer of any kind; it may show the slice's elements, but not its spare capacity
     * @return the slice
     */
    public static ByteSlice append(ByteSlice slice, ByteBuf source) {
        Prerequisites.check();
        Copies.append(slice, source);
        return slice;
    }

    /**
     * Writes {@code bytes[from:to]} at a buffer's writer index, and moves that index past them. The buffer expands if it
     * must. The copy makes no garbage, and the slice may be changed as soon as this returns.
     *
     * {@snippet :
     * ctx.writeAndFlush(NettyBridge.copyTo(reply, 0, reply.len(), ctx.alloc().ioBuffer()));
     * }
     *
     * @param bytes the slice to copy from
     * @param from the first index
     * @param to the index after the last
     * @param target a buffer of any kind, which does not show that range itself
     * @return the target
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= len}, and the bytes fit within the buffer's
     *     greatest capacity
     * @throws java.nio.ReadOnlyBufferException if the buffer is read-only
     * @throws io.netty.util.IllegalReferenceCountException if the buffer has been released
     * @since 0.2.0
     */
    public static ByteBuf copyTo(ByteSlice bytes, long from, long to, ByteBuf target) {
        Prerequisites.check();
        Copies.copyTo(bytes, from, to, target);
        return target;
    }
}
