package io.offslice.bench.text;

import io.offslice.bench.plan.Area;

/** The area of {@code Bytes} and {@code Strconv}. */
public final class Text {
    /** Fields in a batch: more lengths than a branch predictor can learn by heart. */
    static final int FIELDS = 1 << 15;

    private Text() {}

    public static Area area() {
        Area area = new Area("text", 512);
        RangeRows.addTo(area);
        NumberRows.addTo(area);
        SearchRows.addTo(area);
        return area;
    }
}
