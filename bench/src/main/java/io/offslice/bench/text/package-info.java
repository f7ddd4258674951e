/** Ranges of bytes, search and numbers. */
@NullMarked
package io.offslice.bench.text;

import org.jspecify.annotations.NullMarked;
