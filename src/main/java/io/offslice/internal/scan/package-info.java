/** Sums, extremes and searches in one pass, over a chunk, an offset and a length. */
@NullMarked
package io.offslice.internal.scan;

import org.jspecify.annotations.NullMarked;
