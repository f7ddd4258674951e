/** Flight Recorder events, which load only where the JDK has that module. */
@NullMarked
package io.offslice.internal.monitor;

import org.jspecify.annotations.NullMarked;
