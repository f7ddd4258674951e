package io.offslice.bench;

import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import org.junit.jupiter.api.Test;

class EstimateTest {
    @Test
    void oneForkHasTheIntervalOfItsIterations() {
        Estimate estimate = Estimate.of(List.of(new double[] {9, 10, 11}));
        assertEquals(10, estimate.mean());
        // Student's t for two degrees of freedom, times the standard error.
        assertEquals(4.303 / Math.sqrt(3), estimate.error(), 0.001);
    }

    @Test
    void steadyIterationsDoNotHideForksThatDiffer() {
        Estimate estimate =
                Estimate.of(List.of(new double[] {9, 9, 9}, new double[] {10, 10, 10}, new double[] {11, 11, 11}));
        assertEquals(4.303 / Math.sqrt(3), estimate.error(), 0.001);
        assertEquals(3, estimate.forks());
    }

    @Test
    void oneSampleHasNoInterval() {
        assertFalse(Estimate.of(List.of(new double[] {1})).hasInterval());
    }

    @Test
    void bothSidesErrorsGoIntoARatio() {
        Estimate ratio = new Estimate(200, 6, 3).over(new Estimate(100, 4, 1));
        assertEquals(2, ratio.mean());
        assertEquals(0.1, ratio.error(), 1e-9);
        assertEquals(1, ratio.forks());
    }

    @Test
    void theMeanOfRatiosIsGeometric() {
        Estimate mean = Estimate.geometricMean(List.of(new Estimate(8, 2.4, 1), new Estimate(0.5, 0.2, 1)));
        assertEquals(2, mean.mean(), 1e-9);
        assertEquals(0.5, mean.error(), 1e-9);
    }

    @Test
    void aRatioHasFallenOnlyBeyondBothIntervals() {
        Estimate stored = new Estimate(2, 0.3, 3);
        assertFalse(new Estimate(1.51, 0.4, 1).hasFallenBelow(stored));
        assertTrue(new Estimate(1.49, 0.4, 1).hasFallenBelow(stored));
        assertTrue(new Estimate(1.69, Double.NaN, 1).hasFallenBelow(stored));
        assertFalse(new Estimate(9, 0, 1).hasFallenBelow(stored));
    }
}
