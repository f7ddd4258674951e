/** A day in a service's life: how an allocator's memory follows a load that comes and goes. */
@NullMarked
package io.offslice.bench.day;

import org.jspecify.annotations.NullMarked;
