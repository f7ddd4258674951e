package io.offslice.bench.harness;

/** What one fork does: one workload, in one implementation. */
public record Job(Workload workload, Implementation implementation) {
    /** Returns the name under which its results are stored. */
    public String id() {
        return workload.id() + " " + implementation;
    }
}
