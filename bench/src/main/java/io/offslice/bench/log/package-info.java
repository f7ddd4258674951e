/** Benchmarks of append-only files. */
@NullMarked
package io.offslice.bench.log;

import org.jspecify.annotations.NullMarked;
