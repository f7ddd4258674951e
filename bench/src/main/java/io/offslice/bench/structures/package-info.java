/** Benchmarks of heaps, queues and linked lists. */
@NullMarked
package io.offslice.bench.structures;

import org.jspecify.annotations.NullMarked;
