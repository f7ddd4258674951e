/** The maps beside those on the heap, and the stations example beside two other ways of writing it. */
@NullMarked
package io.offslice.bench.maps;

import org.jspecify.annotations.NullMarked;
