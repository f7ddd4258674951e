package io.offslice.stress.soak;

import io.offslice.SliceArena;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** One thread's random operations on its parcels. Whatever gives up a share verifies the contents first. */
final class Worker {
    private static final int PARCELS = 1024;

    /** One operation in this many trims the arena, so that chunks keep coming and going. */
    private static final int TRIM_EVERY = 1 << 18;

    private final SliceArena arena;
    private final AtomicReferenceArray<Parcel> exchange;
    private final SplittableRandom random;
    private final Parcel[] parcels = new Parcel[PARCELS];

    Worker(SliceArena arena, AtomicReferenceArray<Parcel> exchange, SplittableRandom random) {
        this.arena = arena;
        this.exchange = exchange;
        this.random = random;
        Arrays.setAll(parcels, i -> new Parcel(arena));
    }

    /** Does one operation, and returns how many wrong bytes it met. */
    long step() {
        if (random.nextInt(TRIM_EVERY) == 0) {
            arena.trim();
        }
        int index = random.nextInt(PARCELS);
        Parcel parcel = parcels[index];
        Parcel other = parcels[(index + random.nextInt(1, PARCELS)) % PARCELS];
        long wrong = parcel.verify();
        switch (random.nextInt(10)) {
            case 0, 1 -> {
                long cap = length();
                wrong += parcel.remake(random.nextLong(cap + 1), cap, random.nextLong());
            }
            case 2, 3 -> wrong += parcel.append(length());
            case 4 -> {
                long hi = random.nextLong(other.slice.len() + 1);
                parcel.view(other, random.nextLong(hi + 1), hi);
            }
            case 5 -> wrong += parcel.copy(other);
            case 6 -> {
                if (!parcel.slice.isShared()) {
                    parcel.restamp(random.nextLong());
                }
            }
            case 7 -> parcel.slice.release();
            default -> parcels[index] = exchange.getAndSet(random.nextInt(exchange.length()), parcel);
        }
        return wrong;
    }

    /** Verifies and closes every parcel, and returns how many wrong bytes it met. */
    long finish() {
        return Arrays.stream(parcels).mapToLong(Worker::retire).sum();
    }

    static long retire(Parcel parcel) {
        long wrong = parcel.verify();
        parcel.slice.close();
        return wrong;
    }

    /** In longs. Mostly short, since those meet the caches most often; sometimes any class; now and then up to 1 MiB. */
    private long length() {
        int kind = random.nextInt(8192);
        return random.nextLong(kind == 0 ? 128 << 10 : kind <= 64 ? 5000 : 32);
    }
}
