package io.offslice.bench.text;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.UnpooledByteBufAllocator;
import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.bench.plan.Work;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.agrona.concurrent.UnsafeBuffer;

/** Seeded fields, each ended by {@link #END}, in every entrant's kind of memory. Field i is {@code [from(i), to(i))}. */
final class Records {
    static final byte END = '\n';

    final int count;
    final String string;
    final byte[] array;
    final ByteSlice slice;
    final UnsafeBuffer agrona;
    final ByteBuf netty;

    private final SliceArena arena = SliceArena.ofConfined();
    private final int[] starts;

    Records(int count, Function<SplittableRandom, String> field) {
        WornText.ensure();
        this.count = count;
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder text = new StringBuilder();
        starts = new int[count + 1];
        for (int i = 0; i < count; i++) {
            starts[i + 1] = text.append(field.apply(random)).append((char) END).length();
        }
        string = text.toString();
        array = string.getBytes(StandardCharsets.ISO_8859_1);
        slice = ByteSlice.nil(arena).appendAll(array);
        agrona = new UnsafeBuffer(ByteBuffer.allocateDirect(array.length).put(0, array));
        // No leak detector wraps this allocator's buffers.
        netty = new UnpooledByteBufAllocator(true, true)
                .directBuffer(array.length)
                .writeBytes(array);
    }

    /** From {@code least} to {@code most} lower-case letters. */
    static String letters(SplittableRandom random, int least, int most) {
        StringBuilder letters = new StringBuilder();
        random.ints(random.nextInt(least, most + 1), 'a', 'z' + 1).forEach(letters::appendCodePoint);
        return letters.toString();
    }

    int from(int i) {
        return starts[i];
    }

    int to(int i) {
        return starts[i + 1] - 1;
    }

    /** The work of running a batch over these records, which it then owns. */
    Work work(ToLongFunction<Records> batch) {
        return new Work() {
            @Override
            public long run() {
                return batch.applyAsLong(Records.this);
            }

            @Override
            public void close() {
                arena.close();
                netty.release();
            }
        };
    }
}
