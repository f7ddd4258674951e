/** Benchmarks of the maps, and of the stations example, which is built on one. */
@NullMarked
package io.offslice.bench.maps;

import org.jspecify.annotations.NullMarked;
