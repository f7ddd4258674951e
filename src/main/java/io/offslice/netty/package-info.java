/**
 * Slices as Netty's buffers, and Netty's buffers into slices. Start at {@link io.offslice.netty.NettyBridge}.
 *
 * <p>Only this package needs Netty, which the application supplies.
 */
@NullMarked
package io.offslice.netty;

import org.jspecify.annotations.NullMarked;
