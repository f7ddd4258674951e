/** Sorts, sorts with a payload, and scans. */
@NullMarked
package io.offslice.bench.columns;

import org.jspecify.annotations.NullMarked;
