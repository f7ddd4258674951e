/** Moves ranges of a chunk to and from channels and checksums. */
@NullMarked
package io.offslice.internal.io;

import org.jspecify.annotations.NullMarked;
