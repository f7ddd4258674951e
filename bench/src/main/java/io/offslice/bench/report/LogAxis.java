package io.offslice.bench.report;

/** Places values from {@code low} to {@code high} between two coordinates, by their logarithm. */
record LogAxis(double low, double high, double from, double to) {
    double at(double value) {
        return from + (to - from) * Math.log(value / low) / Math.log(high / low);
    }
}
