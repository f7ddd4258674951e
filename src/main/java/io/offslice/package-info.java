/** Slices, and the arena that supplies their memory. */
@NullMarked
package io.offslice;

import org.jspecify.annotations.NullMarked;
