/**
 * Sorting, searching and reordering, over a chunk, an offset and a length.
 *
 * <ul>
 *   <li>The natural sort starts at {@link io.offslice.internal.sort.Keys#sort}, and compares no elements through
 *       anything that a user wrote. {@code Sorter} chooses its algorithm.
 *   <li>{@link io.offslice.internal.sort.IndexSort} uses it to sort indices by their elements.
 *   <li>{@link io.offslice.internal.sort.PayloadSort} uses those indices to move elements and a payload in step.
 *   <li>The sorts by a comparator are {@link io.offslice.internal.sort.DoubleQuicksort} and
 *       {@link io.offslice.internal.sort.DoubleMergeSort}.
 *   <li>{@link io.offslice.internal.sort.DoubleSift} keeps a binary heap in order.
 * </ul>
 */
@NullMarked
package io.offslice.internal.sort;

import org.jspecify.annotations.NullMarked;
