package io.offslice;

import java.util.List;

/**
 * An arena's {@link ArenaStats} over JMX, as {@code io.offslice:type=SliceArena,name=NAME}. A name with characters
 * other than letters, digits, spaces and {@code ._-} is quoted. See {@link SliceArena.Builder#jmx}.
 *
 * <p>Only the library implements this interface, and later releases may add methods.
 */
public interface SliceArenaMXBean {
    /** {@return {@link ArenaStats#liveBlocks}} */
    long getLiveBlocks();

    /** {@return {@link ArenaStats#liveBytes}} */
    long getLiveBytes();

    /** {@return {@link ArenaStats#peakLiveBytes}} */
    long getPeakLiveBytes();

    /** {@return {@link ArenaStats#reservedBytes}} */
    long getReservedBytes();

    /** {@return {@link ArenaStats#peakReservedBytes}} */
    long getPeakReservedBytes();

    /** {@return {@link ArenaStats#limit}} */
    long getLimit();

    /** {@return the {@link MemoryBudget#limit} of the arena's budget or, if it was given none, of the process's} */
    default long getBudgetLimit() {
        return MemoryBudget.process().limit();
    }

    /** {@return the {@link MemoryBudget#reservedBytes} of that same budget} */
    default long getBudgetReservedBytes() {
        return MemoryBudget.process().reservedBytes();
    }

    /** {@return {@link ArenaStats#allocations}} */
    long getAllocations();

    /** {@return {@link ArenaStats#growths}} */
    long getGrowths();

    /** {@return {@link ArenaStats#bytesMoved}} */
    long getBytesMoved();

    /** {@return {@link ArenaStats#refusals}} */
    long getRefusals();

    /** {@return the rows of {@link ArenaStats#sizeClasses}, as text} */
    List<String> getSizeClasses();
}
