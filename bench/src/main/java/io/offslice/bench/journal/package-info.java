/** Benchmarks of journals of messages. */
@NullMarked
package io.offslice.bench.journal;

import org.jspecify.annotations.NullMarked;
