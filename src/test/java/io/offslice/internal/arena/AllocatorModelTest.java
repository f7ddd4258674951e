package io.offslice.internal.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.FlakySource;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

class AllocatorModelTest {
    @Property(tries = 16, shrinking = ShrinkingMode.OFF)
    void agreesWithTheModel(@ForAll long seed, @ForAll boolean shared) {
        AllocatorModel model = new AllocatorModel(seed, new FlakySource(shared), shared, Long.MAX_VALUE);
        model.run(900);
        assertEquals(0, model.refusals);
        model.finish();
    }

    @Property(tries = 16, shrinking = ShrinkingMode.OFF)
    void agreesWithTheModelAtItsLimit(@ForAll long seed, @ForAll @IntRange(max = 500_000) int limit) {
        AllocatorModel model = new AllocatorModel(seed, new FlakySource(false), false, limit);
        model.run(600);
        assertTrue(model.refusals > 0);
        model.finish();
    }

    /** One failure is mostly absorbed by a retry, and four in a row are not. Either way nothing may be lost. */
    @Example
    void survivesAFailureAtEachCallOfTheSource() {
        FlakySource faultless = new FlakySource(false);
        AllocatorModel rehearsal = new AllocatorModel(1, faultless, false, 3 << 20);
        rehearsal.run(600);
        int calls = faultless.calls;
        assertTrue(calls > faultless.taken.size() && faultless.taken.size() > 5, "both kinds of call must occur");
        rehearsal.finish();

        int refusals = 0;
        for (int call = 0; call < calls; call++) {
            for (int streak : new int[] {1, 4}) {
                int first = call;
                FlakySource source = new FlakySource(false);
                source.fails = n -> n >= first && n < first + streak;
                AllocatorModel model = new AllocatorModel(1, source, false, 3 << 20);
                model.run(600);
                assertTrue(source.calls > call);
                refusals += model.refusals;
                model.finish();
            }
        }
        assertTrue(refusals > 0);
    }
}
