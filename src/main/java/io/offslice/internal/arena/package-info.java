/** The allocator. {@link io.offslice.internal.arena.Allocator} tells a block's whole journey. */
@NullMarked
package io.offslice.internal.arena;

import org.jspecify.annotations.NullMarked;
