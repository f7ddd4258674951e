/** Benchmarks of appending, indexing, copying, and making and releasing blocks. */
@NullMarked
package io.offslice.bench.lists;

import org.jspecify.annotations.NullMarked;
