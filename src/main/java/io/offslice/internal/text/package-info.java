/** Comparison, search, UTF-8 and numbers, over ranges of bytes that the caller has checked. */
@NullMarked
package io.offslice.internal.text;

import org.jspecify.annotations.NullMarked;
