package io.offslice.bench.measure;

/**
 * How thoroughly rows are measured.
 *
 * @param forks how many JVMs each entrant is measured in
 * @param smoke whether only to show that everything runs
 */
public record Effort(int forks, boolean smoke) {
    /** Returns JMH's iterations of warm-up. The JIT has the wear to work off first, which Netty takes ten for. */
    int warmups() {
        return smoke ? 1 : 15;
    }

    int iterations() {
        return smoke ? 1 : 7;
    }

    /** Long, since two busy threads may leave the JIT no core of its own. */
    int iterationMillis() {
        return smoke ? 10 : 150;
    }
}
