/** The code that is timed: the benchmarks, and each contender's way of doing their work. */
@NullMarked
package io.offslice.bench.workload;

import org.jspecify.annotations.NullMarked;
