package io.offslice.bench.text;

import static io.offslice.bench.plan.Entrant.OFFSLICE;

import io.offslice.Bytes;
import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Row;
import io.offslice.bench.plan.Work;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Equality, order and hashes of keys of 4 to 32 bytes. */
final class RangeRows {
    private static final Entrant ARRAYS = Entrant.peer("`Arrays`");
    private static final Entrant LOOP = Entrant.peer("A loop over `byte[]`");

    /** Takes the hashes, on which the entrants cannot agree. */
    @SuppressWarnings("UnusedVariable")
    private static volatile long sink;

    private RangeRows() {}

    static void addTo(Area area) {
        Row equal = area.timed("equal", "Test two ranges of 4 to 32 bytes for equality", Text.FIELDS)
                .with(OFFSLICE, () -> pairs().work(RangeRows::ourEqual))
                .with(ARRAYS, () -> pairs().work(RangeRows::arraysEqual));
        Row compare = area.timed("compare", "Order two ranges of 4 to 32 bytes", Text.FIELDS)
                .with(OFFSLICE, () -> pairs().work(RangeRows::ourCompare))
                .with(ARRAYS, () -> pairs().work(RangeRows::arraysCompare));
        Row hash = area.timed("hash", "Hash 4 to 32 bytes", Text.FIELDS)
                .with(OFFSLICE, () -> keys().work(r -> keep(ourHash(r))))
                .with(ARRAYS, RangeRows::arraysHash)
                .with(LOOP, () -> keys().work(r -> keep(loopHash(r))));
        area.target("Equal, compare and hash of 4 to 32 bytes", 0.8, 0.8, equal, compare, hash);
    }

    private static Records keys() {
        return new Records(Text.FIELDS, random -> Records.letters(random, 4, 32));
    }

    /** Each field is two keys of one length. Half the pairs are equal, and the rest differ anywhere. */
    private static Records pairs() {
        return new Records(Text.FIELDS, RangeRows::pair);
    }

    private static String pair(SplittableRandom random) {
        String key = Records.letters(random, 4, 32);
        StringBuilder other = new StringBuilder(key);
        if (random.nextBoolean()) {
            other.setCharAt(random.nextInt(key.length()), random.nextBoolean() ? '0' : '~');
        }
        return key + other;
    }

    private static int middle(Records r, int i) {
        return (r.from(i) + r.to(i)) >>> 1;
    }

    private static long keep(long hashes) {
        sink = hashes;
        return 0;
    }

    private static long ourEqual(Records r) {
        long sum = 0;
        for (int i = 0; i < r.count; i++) {
            sum += Bytes.equal(r.slice, r.from(i), middle(r, i), r.slice, middle(r, i), r.to(i)) ? 1 : 0;
        }
        return sum;
    }

    private static long arraysEqual(Records r) {
        long sum = 0;
        for (int i = 0; i < r.count; i++) {
            sum += Arrays.equals(r.array, r.from(i), middle(r, i), r.array, middle(r, i), r.to(i)) ? 1 : 0;
        }
        return sum;
    }

    private static long ourCompare(Records r) {
        long sum = 0;
        for (int i = 0; i < r.count; i++) {
            sum += Bytes.compare(r.slice, r.from(i), middle(r, i), r.slice, middle(r, i), r.to(i));
        }
        return sum;
    }

    private static long arraysCompare(Records r) {
        long sum = 0;
        for (int i = 0; i < r.count; i++) {
            sum += Integer.signum(
                    Arrays.compareUnsigned(r.array, r.from(i), middle(r, i), r.array, middle(r, i), r.to(i)));
        }
        return sum;
    }

    private static long ourHash(Records r) {
        long sum = 0;
        for (int i = 0; i < r.count; i++) {
            sum += Bytes.hash(r.slice, r.from(i), r.to(i), r.count);
        }
        return sum;
    }

    /** {@link Arrays#hashCode(byte[])} takes no range, so each key is copied out beforehand. */
    private static Work arraysHash() {
        Records records = keys();
        byte[][] keys = IntStream.range(0, records.count)
                .mapToObj(i -> Arrays.copyOfRange(records.array, records.from(i), records.to(i)))
                .toArray(byte[][]::new);
        return records.work(r -> {
            long sum = 0;
            for (byte[] key : keys) {
                sum += Arrays.hashCode(key);
            }
            return keep(sum);
        });
    }

    private static long loopHash(Records r) {
        long sum = 0;
        for (int i = 0; i < r.count; i++) {
            int hash = 1;
            for (int at = r.from(i), to = r.to(i); at < to; at++) {
                hash = 31 * hash + r.array[at];
            }
            sum += hash;
        }
        return sum;
    }
}
