package io.offslice.netty;

import com.google.errorprone.annotations.CheckReturnValue;
import io.netty.buffer.ByteBuf;
import io.offslice.ByteSlice;
import io.offslice.internal.io.OptionalLibrary;
import io.offslice.internal.memory.ChunkBuffers;

/**
 * The way from slices to Netty, and back.
 *
 * {@snippet :
 * NettyBridge.append(request, received);         // the caller still releases received
 * ctx.write(NettyBridge.buffer(head));           // a copy: head may be changed at once
 * ctx.writeAndFlush(NettyBridge.transfer(body)); // Netty has the elements now, and body is nil
 * }
 *
 * <p>Every method throws {@link IllegalStateException}, saying what to add, if Netty is missing.
 */
public final class NettyBridge {
    private static final OptionalLibrary NETTY = new OptionalLibrary(
            "io.offslice.netty needs Netty: add the dependency io.netty:netty-buffer and, on the module path,"
                    + " \"requires io.netty.buffer\" or --add-modules io.netty.buffer",
            "io.netty.util.ReferenceCounted",
            "io.netty.buffer.ByteBuf");

    // A class that extends one of Netty's cannot load until NETTY is checked. So none is public, and nothing here
    // converts to such a class, for which the verifier would load it.
    private NettyBridge() {}

    /**
     * Returns a direct, read-only copy of a slice's elements, in memory of Netty's default allocator. Nothing that
     * happens to the slice or its arena can change it, and any thread may use and release it.
     *
     * @param slice a slice of under 2 GiB
     * @return a new buffer with a reference count of 1, all of which is readable
     * @throws IllegalStateException if there are more bytes than a buffer can hold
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
        NETTY.check();
        return Copies.readOnlyCopy(slice, from, to);
    }

    /**
     * Gives Netty a slice's elements, and leaves the slice nil, as {@link ByteSlice#release} does. Segments and buffers
     * that were borrowed from it must not be used afterwards. If this throws, the slice is as it was.
     *
     * <p>Nothing is copied if the arena is shared, nothing else holds the slice's block, and the JDK is 25 or newer. The
     * buffer then holds the whole block until its reference count reaches 0, and until then the arena's {@code close}
     * leaves that block in place, and throws. In every other case it is a copy, as from {@link #buffer(ByteSlice)}. Either
     * way no slice can change it, and any thread may use and release it.
     *
     * @param slice a slice of under 2 GiB
     * @return a new direct, read-only buffer with a reference count of 1, all of which is readable
     * @throws IllegalStateException if there are more bytes than a buffer can hold
     * @since 0.3.0
     */
    @CheckReturnValue
    public static ByteBuf transfer(ByteSlice slice) {
        NETTY.check();
        int n = Copies.checkFits(slice.len());
        boolean inPlace =
                ChunkBuffers.SHARED_HAVE_ADDRESS && n > 0 && slice.arena().isShared() && !slice.isShared();
        ByteBuf buffer = inPlace ? TransferredByteBuf.over(slice) : Copies.readOnlyCopy(slice, 0, n);
        try {
            slice.release();
        } catch (RuntimeException | Error e) {
            buffer.release();
            throw e;
        }
        return buffer;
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
        NETTY.check();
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
        NETTY.check();
        Copies.copyTo(bytes, from, to, target);
        return target;
    }
}
