package io.offslice.bench.measure;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Figure;
import io.offslice.bench.plan.Mode;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.TimedRow;
import io.offslice.bench.plan.Work;
import org.junit.jupiter.api.Test;

class SideBySideTest {
    private static final Entrant PEER = Entrant.peer("peer");

    private final TimedRow row = new Area("test", 64).timed("row", "", 100).effort(10, 3);
    private final Results results = new Results();
    private int closed;

    /** Allocates 100,000 bytes in each preparation, and so many in each batch. */
    private final class Allocating implements Work {
        private final int bytes;
        private final long digest;
        private byte[] kept = {};

        Allocating(int bytes, long digest) {
            this.bytes = bytes;
            this.digest = digest;
        }

        @Override
        public void prepare() {
            kept = new byte[100_000];
        }

        @Override
        public long run() {
            if (bytes > 0) {
                kept = new byte[bytes];
            }
            return digest + kept[0];
        }

        @Override
        public void close() {
            closed++;
        }
    }

    @Test
    void aSampleIsOfOneOperationAndLeavesThePreparationOut() throws Exception {
        row.with(Entrant.OFFSLICE, () -> new Allocating(0, 7)).with(PEER, () -> new Allocating(10_000, 7));
        SideBySide.measure(row, Mode.NATIVE, false, results);

        assertArrayEquals(new double[3], results.samples(row, Mode.NATIVE, Entrant.OFFSLICE, Figure.GARBAGE), 1);
        assertEquals(100, results.median(row, Mode.NATIVE, PEER, Figure.GARBAGE), 1);
        assertEquals(3, results.samples(row, Mode.NATIVE, PEER, Figure.TIME).length);
        assertEquals(2, closed);
    }

    @Test
    void entrantsThatDisagreeAreNotMeasured() {
        row.with(Entrant.OFFSLICE, () -> new Allocating(0, 7)).with(PEER, () -> new Allocating(0, 8));
        Exception refusal =
                assertThrows(IllegalStateException.class, () -> SideBySide.measure(row, Mode.DEFAULT, true, results));

        assertTrue(refusal.toString().endsWith("test/row disagree: {offslice=7, peer=8}"), refusal.toString());
        assertFalse(results.has(row));
        assertEquals(2, closed);
    }
}
