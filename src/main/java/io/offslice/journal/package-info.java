/**
 * A directory of numbered messages, with one writer and readers in any process. Start at {@link
 * io.offslice.journal.Journal}.
 *
 * @since 0.3.0
 */
@NullMarked
package io.offslice.journal;

import org.jspecify.annotations.NullMarked;
