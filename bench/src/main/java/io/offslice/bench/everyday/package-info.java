/** Benchmarks of the calls that any program makes, each beside what its author would otherwise write. */
@NullMarked
package io.offslice.bench.everyday;

import org.jspecify.annotations.NullMarked;
