package io.offslice.bench;

import io.offslice.bench.harness.Implementation;

/** What one fork does: one workload, in one implementation. */
record Job(Workload workload, Implementation implementation) {
    public String id() {
        return workload.id() + " " + implementation;
    }
}
