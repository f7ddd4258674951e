/** Many short lists: the rows of tables and of maps of slices. */
@NullMarked
package io.offslice.bench.rows;

import org.jspecify.annotations.NullMarked;
