package io.offslice.bench.rows;

import java.util.SplittableRandom;

/** How appends are spread over keys, of which there is one for every ten appends. */
enum Spread {
    /** Each key is as likely as any other, so rows have about 10 elements. */
    EVEN("even", "rows of about 10"),
    /** A key's chance is inversely proportional to its rank, so a few rows are very long and most have one or two. */
    ZIPF("zipf", "Zipf lengths");

    final String id;
    final String title;

    Spread(String id, String title) {
        this.id = id;
        this.title = title;
    }

    /** Returns the key of each append. Keys are random, so that no hash function finds them in order. */
    long[] keys(int appends) {
        SplittableRandom random = new SplittableRandom(1);
        long[] all = random.longs(appends / 10).toArray();
        return random.doubles(appends)
                .mapToInt(chance -> (int) (this == EVEN ? chance * all.length : Math.pow(all.length + 1, chance) - 1))
                .mapToLong(rank -> all[rank])
                .toArray();
    }
}
