package io.offslice.bench.plan;

import io.offslice.bench.workload.Contender;
import java.util.List;

/**
 * A speed to reach, as a multiple of a peer's.
 *
 * @param peers the fastest of these is the one to beat
 * @param workloads the main size, then its neighbours
 */
public record Target(
        String title, List<Contender> peers, double inDefaultMode, double inNativeMode, List<Workload> workloads) {
    public Workload main() {
        return workloads.getFirst();
    }

    public List<Workload> neighbours() {
        return workloads.subList(1, workloads.size());
    }

    public double goal(boolean nativeMode) {
        return nativeMode ? inNativeMode : inDefaultMode;
    }
}
