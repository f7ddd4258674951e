package io.offslice.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.bench.Check.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class EstimateTest {
    @Test
    void aContenderCountsByItsMedianFork() {
        assertEquals(10, Estimate.of(29, 9, 10).value());
        assertEquals(11, Estimate.of(29, 9, 10, 12).value());
    }

    @Test
    void theMarginIsTheSameAtAnyScaleAndShrinksWithMoreForks() {
        double error = Estimate.of(1, Math.E, Math.E * Math.E).error();
        assertEquals(2 * 1.2533 / Math.sqrt(3), error, 0.001);
        assertEquals(
                Estimate.of(9, 10, 12).error(), Estimate.of(900, 1000, 1200).error(), 1e-9);
        assertTrue(Estimate.of(9, 10, 12, 9, 10, 12).error()
                < Estimate.of(9, 10, 12).error());
        assertEquals(Double.POSITIVE_INFINITY, Estimate.of(1).error());
    }

    @Test
    void bothSidesErrorsGoIntoARatio() {
        Estimate ratio = new Estimate(200, 0.03).over(new Estimate(100, 0.04));
        assertEquals(2, ratio.value());
        assertEquals(0.05, ratio.error(), 1e-9);
    }

    @Test
    void theMeanOfRatiosIsGeometric() {
        Estimate mean = Estimate.geometricMean(List.of(new Estimate(8, 0.3), new Estimate(0.5, 0.4)));
        assertEquals(2, mean.value(), 1e-9);
        assertEquals(0.25, mean.error(), 1e-9);
    }

    @Test
    void aVerdictNeedsTheWholeMarginOnOneSideOfTheTolerance() {
        Estimate stored = new Estimate(2, 0.03);
        assertEquals(Verdict.OK, Verdict.of(stored, new Estimate(1.9, 0.04)));
        assertEquals(Verdict.INCONCLUSIVE, Verdict.of(stored, new Estimate(1.8, 0.04)));
        assertEquals(Verdict.INCONCLUSIVE, Verdict.of(stored, new Estimate(1.7, 0.04)));
        assertEquals(Verdict.FALLEN, Verdict.of(stored, new Estimate(1.6, 0.04)));
        assertEquals(Verdict.INCONCLUSIVE, Verdict.of(stored, new Estimate(2, 0.5)));
    }

    @Test
    void aRowWhoseForksDifferWidelyCanStillFail() {
        Estimate stored = Estimate.of(300, 600, 1500).over(Estimate.of(50, 60, 70));
        Estimate now = Estimate.of(500, 600, 700).over(Estimate.of(500, 600, 700));
        assertEquals(Verdict.FALLEN, Verdict.of(stored, now));
    }
}
