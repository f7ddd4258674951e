/** Runs the benchmarks and publishes their results. {@code docs/performance.md} has the method. */
@NullMarked
package io.offslice.bench;

import org.jspecify.annotations.NullMarked;
