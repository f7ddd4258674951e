/** Benchmarks of sorts and of reductions over a column. */
@NullMarked
package io.offslice.bench.columns;

import org.jspecify.annotations.NullMarked;
