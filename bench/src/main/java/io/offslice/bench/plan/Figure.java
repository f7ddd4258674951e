package io.offslice.bench.plan;

/** A quantity that a row measures. Less is better. */
public record Figure(String name, Unit unit) {
    /** The time of one operation. */
    public static final Figure TIME = nanos("Time");

    /** The heap bytes that the working thread allocates in one operation. */
    public static final Figure GARBAGE = bytes("Garbage");

    /** How a figure is written. */
    public enum Unit {
        NANOS,
        BYTES,
        NUMBER
    }

    public static Figure nanos(String name) {
        return new Figure(name, Unit.NANOS);
    }

    public static Figure bytes(String name) {
        return new Figure(name, Unit.BYTES);
    }

    public static Figure number(String name) {
        return new Figure(name, Unit.NUMBER);
    }
}
