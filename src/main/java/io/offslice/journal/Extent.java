package io.offslice.journal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * What a reader may read at one moment.
 *
 * @param checkpoint has the oldest segment
 * @param lastFile the newest segment
 * @param nextSequence the number after that of the newest message
 */
record Extent(Directory directory, Checkpoint checkpoint, long lastFile, long nextSequence) {
    Checkpoint.Oldest oldest() {
        return checkpoint.oldest();
    }

    /** The places in a segment, after its start, at which a walk may begin. They are in no order. */
    List<Position> placesIn(long file) throws IOException {
        SegmentHeader header = directory.header(checkpoint.id(), file);
        if (header == null) {
            return List.of();
        }
        List<Position> places = new ArrayList<>(header.indexed());
        places.add(checkpoint.forced());
        // A tail that a loss of power has taken may have left its entries behind.
        places.removeIf(place -> place.file() != file || place.sequence() > nextSequence);
        return places;
    }
}
