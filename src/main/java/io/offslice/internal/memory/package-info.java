/** Where chunks come from, and how their bytes are read and written. */
@NullMarked
package io.offslice.internal.memory;

import org.jspecify.annotations.NullMarked;
