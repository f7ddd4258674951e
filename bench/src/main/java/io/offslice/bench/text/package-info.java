/** Benchmarks of parsing and formatting numbers. */
@NullMarked
package io.offslice.bench.text;

import org.jspecify.annotations.NullMarked;
