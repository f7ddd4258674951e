/** The hash table behind both maps. {@link io.offslice.internal.map.Directory} has the overview. */
@NullMarked
package io.offslice.internal.map;

import org.jspecify.annotations.NullMarked;
