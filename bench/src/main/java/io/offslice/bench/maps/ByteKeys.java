package io.offslice.bench.maps;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.offslice.ByteSlice;
import io.offslice.BytesMap;
import io.offslice.bench.harness.MapSizes;
import io.offslice.bench.harness.Prepared;
import java.util.HashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Looks up a key of 4 to 32 bytes that lies in a buffer, as it would after a read. Each invocation has new keys. */
@Warmup(iterations = 3, time = 250, timeUnit = TimeUnit.MILLISECONDS)
public abstract class ByteKeys extends Prepared {
    private static final int SHORTEST = 4;
    private static final int LONGEST = 32;

    /** The smallest of the maps' sizes, which lie across one doubling. */
    @Param("1000")
    public int size;

    final byte[] bytes = new byte[MapSizes.KEYS * LONGEST];
    final int[] starts = new int[MapSizes.KEYS + 1];
    private final SplittableRandom random = new SplittableRandom(1);

    /** Puts the key that starts the buffer into one of the maps. */
    abstract void put(int map, int end, long value);

    abstract long get(int map, int from, int to);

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

    /** Writes each map's share of the keys. */
    @Setup(Level.Invocation)
    public void nextKeys() {
        for (int map = 0, i = 0; map < MapSizes.COUNT; map++) {
            for (int entries = MapSizes.of(size, map); i < (map + 1) * MapSizes.BATCH; i++) {
                starts[i + 1] = write(random.nextInt(entries), starts[i]);
            }
        }
        received();
    }

    /** Takes the new keys into the implementation's own buffer, if it has one. */
    void received() {}

    @Override
    protected void open() {
        for (int map = 0; map < MapSizes.COUNT; map++) {
            for (int number = 0, entries = MapSizes.of(size, map); number < entries; number++) {
                put(map, write(number, 0), number);
            }
        }
    }

    @Benchmark
    @OperationsPerInvocation(MapSizes.KEYS)
    public long run() {
        long sum = 0;
        for (int i = 0; i < MapSizes.KEYS; i++) {
            sum += get(i / MapSizes.BATCH, starts[i], starts[i + 1]);
        }
        return sum;
    }

    public static class Offslice extends ByteKeys {
        private final BytesMap[] maps = Stream.generate(() -> BytesMap.make(arena()))
                .limit(MapSizes.COUNT)
                .toArray(BytesMap[]::new);
        private final ByteSlice buffer = ByteSlice.make(arena(), bytes.length);

        @Override
        void received() {
            buffer.copyFrom(0, bytes, 0, starts[MapSizes.KEYS]);
        }

        @Override
        void put(int map, int end, long value) {
            maps[map].put(buffer.copyFrom(0, bytes, 0, end), 0, end, value);
        }

        @Override
        long get(int map, int from, int to) {
            return maps[map].get(buffer, from, to, -1);
        }
    }

    public static class Jdk extends ByteKeys {
        private final List<HashMap<String, Long>> maps = Stream.generate(HashMap<String, Long>::new)
                .limit(MapSizes.COUNT)
                .toList();

        @Override
        void put(int map, int end, long value) {
            maps.get(map).put(new String(bytes, 0, end, UTF_8), value);
        }

        @Override
        long get(int map, int from, int to) {
            return maps.get(map).getOrDefault(new String(bytes, from, to - from, UTF_8), -1L);
        }
    }
}
