/**
 * The file behind {@code SliceLog}. {@code docs/log.md} specifies its format and the order of every write. Start at
 * {@link io.offslice.internal.log.LogWriter}.
 */
@NullMarked
package io.offslice.internal.log;

import org.jspecify.annotations.NullMarked;
