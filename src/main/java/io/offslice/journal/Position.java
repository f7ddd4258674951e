package io.offslice.journal;

/**
 * A place between two messages.
 *
 * @param file the number of a segment
 * @param offset where the next frame would start in it
 * @param sequence the number of the next message
 * @param latest the greatest time of the segment's messages before this place, or {@link Long#MIN_VALUE}
 */
record Position(long file, long offset, long sequence, long latest) {
    boolean isAfter(Position other) {
        return file != other.file ? file > other.file : offset > other.offset;
    }
}
