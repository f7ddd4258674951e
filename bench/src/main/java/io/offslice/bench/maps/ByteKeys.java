package io.offslice.bench.maps;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.offslice.ByteSlice;
import io.offslice.BytesMap;
import io.offslice.SliceArena;
import io.offslice.bench.plan.Work;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;

/** Looks up keys that lie side by side in a buffer, as they would after a read. Each batch has new ones. */
abstract class ByteKeys implements Work {
    private static final int SHORTEST = 4;
    private static final int LONGEST = 32;

    final byte[] bytes = new byte[Maps.BATCH * LONGEST];
    final int[] starts = new int[Maps.BATCH + 1];
    private final SplittableRandom random = new SplittableRandom(1);
    private final int size;

    ByteKeys(int size) {
        this.size = size;
    }

    /** Writes the ASCII key with a number, and returns where it ends. Its first four bytes tell it from all others. */
    final int write(int number, int start) {
        long noise = LongKeyed.key(number);
        int length = SHORTEST + (int) Long.remainderUnsigned(noise, LONGEST - SHORTEST + 1);
        // An odd factor reorders the numbers below 2^24, and leaves no run of them for String's hash to keep together.
        int digits = number * 0x9E_3779;
        for (int i = 0; i < length; i++) {
            bytes[start + i] = (byte) ('0' + ((i < SHORTEST ? digits >> (6 * i) : noise >> i) & 63));
        }
        return start + length;
    }

    @Override
    public void prepare() {
        for (int i = 0; i < Maps.BATCH; i++) {
            starts[i + 1] = write(random.nextInt(size), starts[i]);
        }
    }

    static final class Ours extends ByteKeys {
        private final SliceArena arena = SliceArena.ofConfined();
        private final BytesMap map;
        private final ByteSlice buffer = ByteSlice.make(arena, bytes.length);

        Ours(int size) {
            super(size);
            map = BytesMap.make(arena);
            for (int number = 0; number < size; number++) {
                int end = write(number, 0);
                map.put(buffer.copyFrom(0, bytes, 0, end), 0, end, number);
            }
        }

        @Override
        public void prepare() {
            super.prepare();
            buffer.copyFrom(0, bytes, 0, starts[Maps.BATCH]);
        }

        @Override
        public long run() {
            long sum = 0;
            for (int i = 0; i < Maps.BATCH; i++) {
                sum += map.get(buffer, starts[i], starts[i + 1], -1);
            }
            return sum;
        }

        @Override
        public void close() {
            arena.close();
        }
    }

    static final class Strings extends ByteKeys {
        private final Map<String, Long> map = new HashMap<>();

        Strings(int size) {
            super(size);
            for (int number = 0; number < size; number++) {
                map.put(new String(bytes, 0, write(number, 0), UTF_8), (long) number);
            }
        }

        @Override
        public long run() {
            long sum = 0;
            for (int i = 0; i < Maps.BATCH; i++) {
                sum += map.getOrDefault(new String(bytes, starts[i], starts[i + 1] - starts[i], UTF_8), -1L);
            }
            return sum;
        }
    }
}
