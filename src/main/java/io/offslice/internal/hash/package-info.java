/** Hashes of ranges of bytes. */
@NullMarked
package io.offslice.internal.hash;

import org.jspecify.annotations.NullMarked;
