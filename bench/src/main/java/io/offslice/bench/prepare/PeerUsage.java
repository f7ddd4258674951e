package io.offslice.bench.prepare;

import static io.offslice.bench.prepare.Preparation.LENGTH;
import static io.offslice.bench.prepare.Preparation.outOfBounds;
import static io.offslice.bench.prepare.Preparation.refused;

import io.netty.buffer.AdaptiveByteBufAllocator;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.util.IllegalReferenceCountException;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.agrona.BufferUtil;
import org.agrona.ExpandableArrayBuffer;
import org.agrona.ExpandableDirectByteBuffer;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** Grows and misuses the peers: the heap's lists, and Agrona's and Netty's buffers with every primitive. */
public final class PeerUsage {
    /** The bytes of one of each primitive, rounded up. */
    private static final int RECORD = 32;

    private PeerUsage() {}

    public static void heapLists() {
        for (int round = 0; round < Preparation.ROUNDS; round++) {
            List<Object> objects = new ArrayList<>();
            LongArrayList longs = new LongArrayList();
            for (int i = 0; i < LENGTH; i++) {
                objects.addAll(List.of(i, "text"));
                objects.add(Long.valueOf(i));
                objects.set(0, objects.get(i));
                longs.add(i);
                longs.set(0, longs.getLong(i));
            }
            outOfBounds(() -> objects.add(objects.get(objects.size())));
            outOfBounds(() -> objects.set(-1, "text"));
            outOfBounds(() -> longs.getLong(LENGTH));
            outOfBounds(() -> longs.set(LENGTH, 1));
        }
    }

    public static void agrona() {
        UnsafeBuffer fixed = new UnsafeBuffer(ByteBuffer.allocateDirect(LENGTH * RECORD));
        for (int round = 0; round < Preparation.ROUNDS; round++) {
            ExpandableDirectByteBuffer direct = new ExpandableDirectByteBuffer();
            for (MutableDirectBuffer buffer : List.of(direct, new ExpandableArrayBuffer(), fixed)) {
                use(buffer);
                buffer.putBytes(0, direct, RECORD, round % LENGTH);
                outOfBounds(() -> buffer.getLong(buffer.capacity()));
                outOfBounds(() -> buffer.getInt(-1));
                outOfBounds(() -> buffer.putLong(-1, 1));
            }
            BufferUtil.free(direct);
        }
    }

    private static void use(MutableDirectBuffer buffer) {
        for (int at = 0; at < LENGTH * RECORD; at += RECORD) {
            buffer.putLong(at, buffer.getLong(0));
            buffer.putDouble(at + 8, buffer.getDouble(0));
            buffer.putInt(at + 16, buffer.getInt(0));
            buffer.putFloat(at + 20, buffer.getFloat(0));
            buffer.putShort(at + 24, buffer.getShort(0));
            buffer.putByte(at + 26, buffer.getByte(0));
        }
    }

    public static void netty() {
        // Allocators of its own, so that the measured ones start with nothing pooled.
        List<ByteBufAllocator> allocators =
                List.of(new AdaptiveByteBufAllocator(true, true), new PooledByteBufAllocator(true));
        for (int round = 0; round < Preparation.ROUNDS; round++) {
            ByteBufAllocator allocator = allocators.get(round % 2);
            ByteBuf buffer = round % 4 < 2 ? allocator.directBuffer() : allocator.heapBuffer();
            use(buffer);
            ByteBuf view = buffer.retainedSlice(RECORD, round % LENGTH);
            buffer.setBytes(0, view, 0, view.capacity());
            view.release();
            outOfBounds(() -> buffer.getLongLE(buffer.capacity()));
            outOfBounds(() -> buffer.setLongLE(-1, 1));
            outOfBounds(() -> buffer.getIntLE(-1));
            outOfBounds(() -> buffer.clear().readLong());
            buffer.release();
            refused(IllegalReferenceCountException.class, () -> buffer.getLongLE(0));
            refused(IllegalReferenceCountException.class, () -> buffer.writeLongLE(1));
        }
    }

    private static void use(ByteBuf buffer) {
        for (int i = 0; i < LENGTH; i++) {
            buffer.writeLongLE(i)
                    .writeDoubleLE(i)
                    .writeIntLE(i)
                    .writeFloatLE(1)
                    .writeShortLE(i)
                    .writeByte(i);
            buffer.setLongLE(0, buffer.getLongLE(i)).setIntLE(0, buffer.getIntLE(i));
            buffer.setShortLE(0, buffer.getShortLE(i)).setByte(0, buffer.getByte(i));
        }
    }
}
