package io.offslice.internal.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Searches of the free runs, against a plain list. All sizes are in pages. */
class FreeRunsTest {
    private final FreeRuns pool = new FreeRuns(1);

    private Run add(long pages) {
        Run run = new Run();
        run.pages = pages;
        pool.add(run);
        return run;
    }

    @Test
    void searchesFindARunOfTheRightBinWheneverThereIsOne() {
        SplittableRandom random = new SplittableRandom(1);
        List<Run> runs = new ArrayList<>();
        for (int step = 0; step < 2000; step++) {
            if (runs.size() > random.nextInt(8)) {
                pool.remove(runs.remove(random.nextInt(runs.size())));
            } else {
                runs.add(add(anyLength(random)));
            }
            assertEquals(runs.stream().mapToLong(run -> run.pages).sum(), pool.pages);
            long least = runs.isEmpty() ? 1 : runs.getFirst().pages + random.nextInt(2);
            long most = least + anyLength(random);
            int[] bins = runs.stream()
                    .filter(run -> run.pages >= least)
                    .mapToInt(run -> run.bin)
                    .toArray();
            Run best = pool.bestFit(least);
            assertEquals(Arrays.stream(bins).min().orElse(-1), best == null ? -1 : best.bin);
            Run longest = pool.longest(least, most);
            assertEquals(
                    Arrays.stream(bins)
                            .filter(bin -> bin <= FreeRuns.binOf(most))
                            .max()
                            .orElse(-1),
                    longest == null ? -1 : longest.bin);
            int visited = 0;
            for (Run run = pool.firstFrom(0); run != null; run = pool.after(run)) {
                visited++;
            }
            assertEquals(runs.size(), visited);
        }
    }

    private static long anyLength(SplittableRandom random) {
        return 1 + random.nextLong(1L << random.nextInt(36));
    }

    @Test
    void aCrowdedBinIsSearchedToItsEndOnlyIfNoRunIsLonger() {
        Run fitting = add(65);
        for (int i = 0; i < 7; i++) {
            add(64);
        }
        Run longer = add(100);
        assertSame(fitting, pool.bestFit(65));
        add(64);
        assertSame(longer, pool.bestFit(65));
        pool.remove(longer);
        assertSame(fitting, pool.bestFit(65));
    }
}
