package io.offslice;

import com.google.errorprone.annotations.CheckReturnValue;

/**
 * Go's {@code container/ring} by row index: doubly linked rings through two fields of a struct slice's rows. A list is a
 * ring with one row as its head, so its first row is {@code next(rows, head)} and its last is {@code prev(rows, head)}.
 *
 * {@snippet :
 * static final Links QUEUE = Links.of(PREV, NEXT);
 *
 * QUEUE.init(rows, head);
 * QUEUE.insertBefore(rows, row, head); // adds at the back
 * for (long i = QUEUE.next(rows, head), next; i != head; i = next) {
 *     next = QUEUE.next(rows, i); // first, so that the body may unlink i
 *     System.out.println(i);
 * }
 * }
 *
 * <p>The fields hold plain indices, so linked rows must stay where they are, as those of a {@link StructPool} do. Give
 * the pool its links when you make it, and it refuses to free a row that is still in a ring. A row can be in as many
 * rings as it has pairs of fields.
 *
 * <p>Like a field handle, a {@code Links} is immutable and is fastest in a {@code static final}. Every operation takes
 * constant time and makes no garbage.
 *
 * <p>A link is followed only if the row that it names links back, so a walk always returns to its start or throws. Any
 * operation may throw the following, and has then changed nothing.
 *
 * <ul>
 *   <li>{@link IndexOutOfBoundsException} if an index is outside the slice
 *   <li>{@link IllegalArgumentException} if the fields are not of the slice's layout
 *   <li>{@link IllegalStateException} if a link is damaged or was never set, a neighbour of an unlinked row is needed,
 *       or the slice or its arena is closed
 * </ul>
 *
 * @since 0.2.0
 */
public sealed interface Links permits LinkFields {
    /**
     * {@return the links through two {@code long} fields}
     *
     * @throws IllegalArgumentException if the fields overlap, are of different layouts, or have an open index
     */
    @CheckReturnValue
    static Links of(StructField.OfLong prev, StructField.OfLong next) {
        return new LinkFields(FieldHandles.placeOf(prev), FieldHandles.placeOf(next));
    }

    /**
     * {@return the links through two {@code int} fields} They can link only rows whose index fits an {@code int}, and
     * throw {@link IllegalArgumentException} for any other.
     *
     * @throws IllegalArgumentException if the fields overlap, are of different layouts, or have an open index
     */
    @CheckReturnValue
    static Links of(StructField.OfInt prev, StructField.OfInt next) {
        return new LinkFields(FieldHandles.placeOf(prev), FieldHandles.placeOf(next));
    }

    /** Makes a row a ring of its own, which is the head of an empty list. Its old links are overwritten unread. */
    void init(StructSlice rows, long row);

    /**
     * Links a row into the ring of {@code at}, just before {@code at}.
     *
     * @param row a row that is zeroed, unlinked or alone in its ring
     * @throws IllegalArgumentException if {@code row} is {@code at}, or is already linked to another row
     */
    void insertBefore(StructSlice rows, long row, long at);

    /**
     * Takes a row out of its ring. It then has no neighbours until it is inserted again or given to {@link #init}, and
     * both its fields hold -1.
     *
     * @throws IllegalArgumentException if the row is alone in its ring, or is already unlinked
     */
    void unlink(StructSlice rows, long row);

    /** {@return the row after this one in its ring} */
    long next(StructSlice rows, long row);

    /** {@return the row before this one in its ring} */
    long prev(StructSlice rows, long row);
}
