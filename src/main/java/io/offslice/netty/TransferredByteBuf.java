package io.offslice.netty;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.UnpooledDirectByteBuf;
import io.netty.util.ResourceLeakDetector;
import io.netty.util.ResourceLeakDetectorFactory;
import io.netty.util.ResourceLeakTracker;
import io.offslice.Pin;
import io.offslice.Slice;
import io.offslice.internal.memory.SliceAccess;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Netty's own kind of buffer over a block of a shared arena, whose share it gives up with its last reference. */
final class TransferredByteBuf extends UnpooledDirectByteBuf {
    private static final ResourceLeakDetector<ByteBuf> LEAKS =
            ResourceLeakDetectorFactory.instance().newResourceLeakDetector(ByteBuf.class);

    private final Pin pin;

    /** Null unless Netty's leak detector has sampled this buffer. */
    private final @Nullable ResourceLeakTracker<ByteBuf> leak;

    private TransferredByteBuf(Pin pin, ByteBuffer bytes) {
        super(ByteBufAllocator.DEFAULT, bytes, bytes.remaining());
        this.pin = pin;
        leak = LEAKS.track(this);
    }

    /** A read-only buffer over a slice's elements, with a share of its own. */
    static ByteBuf over(Slice slice) {
        Pin pin = (Pin) SliceAccess.get().pinAddress(slice);
        try {
            return new TransferredByteBuf(pin, pin.segment().asByteBuffer()).asReadOnly();
        } catch (RuntimeException | Error e) {
            pin.close();
            throw e;
        }
    }

    @Override
    protected void deallocate() {
        super.deallocate();
        pin.close();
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
}
