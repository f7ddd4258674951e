package io.offslice;

import static java.nio.ByteOrder.BIG_ENDIAN;

import io.offslice.agrona.AgronaBridge;
import io.offslice.agrona.ArenaCounters;
import io.offslice.testing.Garbage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.agrona.concurrent.status.CountersManager;
import org.junit.jupiter.api.Test;

class BytesGarbageTest {
    @Test
    void bytesChannelsAndTheAgronaBridgeMakeNone() {
        Garbage.assertNone(Work.class, "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED");
    }

    public static final class Work implements Garbage.Workloads {
        @Override
        public void define(SliceArena arena, BiConsumer<String, Runnable> measure) throws Exception {
            bytes(arena, measure);
            channels(arena, measure);
            agrona(arena, measure);
        }

        static void bytes(SliceArena arena, BiConsumer<String, Runnable> measure) {
            ByteSlice s = ByteSlice.nil(arena);
            measure.accept("primitives", () -> {
                s.release()
                        .appendShort(1)
                        .appendChar('c')
                        .appendInt(2, BIG_ENDIAN)
                        .appendFloat(3)
                        .appendDouble(4);
                s.setLong(1, s.getInt(3) + s.getLong(5, BIG_ENDIAN));
                s.discardFront(12);
            });
            StringBuilder text = new StringBuilder();
            measure.accept("UTF-8", () -> {
                text.setLength(0);
                s.release().appendUtf8("plain").appendUtf8("é€😀").getUtf8(0, s.len() - 1, text);
                s.getUtf8(0, s.len(), text);
            });
            ByteSlice zeroes = ByteSlice.make(arena, 300);
            ByteSlice needle = ByteSlice.make(arena, 40).append(1);
            byte[] array = needle.toArray();
            measure.accept(
                    "search",
                    () -> s.remake(3 + zeroes.indexOf(needle) + zeroes.indexOf(array) + zeroes.indexOf(1, 5)));
            CRC32 crc = new CRC32();
            CRC32C castagnoli = new CRC32C();
            measure.accept(
                    "checksums",
                    () -> s.appendLong(zeroes.checksum(crc) + zeroes.checksum(castagnoli))
                            .release());
            CRC32 custom = new CRC32() {};
            measure.accept(
                    "a custom checksum",
                    () -> s.appendLong(zeroes.checksum(custom)).release());
            ByteBuffer direct = ByteBuffer.allocateDirect(100);
            measure.accept(
                    "buffers",
                    () -> s.release().append(1).appendAll(direct.clear()).copyTo(direct.clear(), 1, 100));
        }

        static void channels(SliceArena arena, BiConsumer<String, Runnable> measure) throws Exception {
            ByteSlice near = ByteSlice.make(arena, 64);
            ByteSlice far = ByteSlice.make(arena, 4 << 20);
            if (near.chunk == far.chunk) {
                throw new AssertionError("the slices were to be in different chunks");
            }
            Pipe pipe = Pipe.open();
            ByteSlice view = ByteSlice.nil(arena);
            Runnable hop = () -> {
                echo(view.assign(near, 0, 8), pipe.sink(), pipe.source());
                echo(view.assign(far, 100, 108), pipe.sink(), pipe.source());
                echo(view.release().appendLong(1), pipe.sink(), pipe.source());
            };
            measure.accept("pipes", hop);
            var custom = new ByteChannelsTest.Custom(
                    buffer -> buffer.position(buffer.limit()).position());
            measure.accept("custom channels", () -> echo(view.assign(near, 0, 8), custom, custom));
            ByteSlice[] parts = {near, near, near};
            SliceTable<ByteSlice> rows = SliceTable.nil(arena, view);
            measure.accept("gathering and readFully", () -> {
                try {
                    ByteChannels.write(pipe.sink(), parts, 64);
                    ByteChannels.drain(pipe.sink(), rows.append(near).append(near), view);
                    view.view(far, 0, 4 * 64).readFully(pipe.source());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
            ByteSlice in = ByteSlice.make(arena, 0, 256);
            measure.accept("a read loop whose frames are held", () -> {
                echo(in, custom, custom);
                view.view(in, 0, in.len());
                in.discardFront(in.len());
            });
            if (arena.isShared()) {
                Pipe other = Pipe.open();
                AtomicBoolean done = new AtomicBoolean();
                Thread rival = Thread.ofPlatform().daemon().start(() -> {
                    ByteSlice own = ByteSlice.nil(arena);
                    while (!done.get()) {
                        echo(own.assign(near, 32, 40), other.sink(), other.source());
                    }
                });
                measure.accept("pipes, beside another thread", hop);
                done.set(true);
                rival.join();
            }
        }

        private static void echo(ByteSlice slice, WritableByteChannel out, ReadableByteChannel in) {
            try {
                slice.writeTo(out);
                slice.readFrom(in);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private static void agrona(SliceArena arena, BiConsumer<String, Runnable> measure) {
            ByteSlice s = ByteSlice.nil(arena);
            MutableDirectBuffer buffer = AgronaBridge.buffer(s);
            UnsafeBuffer direct = new UnsafeBuffer(ByteBuffer.allocateDirect(4096));
            UnsafeBuffer heap = new UnsafeBuffer(new byte[4096]);
            StringBuilder text = new StringBuilder();
            measure.accept("Agrona's buffer", () -> {
                s.release();
                text.setLength(0);
                buffer.putLong(0, 1);
                buffer.putBytes(8, direct, 0, 300);
                buffer.putBytes(8, direct.byteBuffer(), 0, 900);
                buffer.getBytes(0, direct, 0, 100);
                buffer.setMemory(0, 200, (byte) 1);
                buffer.putStringAscii(0, "text");
                buffer.getStringAscii(0, text);
                buffer.putLong(0, buffer.parseLongAscii(0, buffer.putLongAscii(0, -12345)));
                heap.putBytes(0, buffer, 0, 100);
                AgronaBridge.append(s, heap, 0, 4096);
            });
            UnsafeBuffer wrapper = new UnsafeBuffer();
            measure.accept("being wrapped", () -> wrapper.wrap(buffer, 8, 8));
            var manager = new CountersManager(new UnsafeBuffer(ByteBuffer.allocateDirect(16384)), direct);
            try (ArenaCounters counters = AgronaBridge.counters(arena, manager::newCounter)) {
                measure.accept("counters", counters::publish);
            }
        }
    }
}
