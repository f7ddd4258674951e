package io.offslice;

import java.util.function.Consumer;

/** The calls that a table and a map of longs share, so that one test serves both. */
record AnyRows(AutoCloseable owner, Appender appender, Editor editor, Viewer viewer, Runnable release) {
    enum Container {
        TABLE,
        MAP;

        /** Rows that can be reached at 0 to {@code count - 1}. */
        AnyRows make(SliceScope scope, long count) {
            LongSlice like = LongSlice.nil(scope);
            return this == TABLE ? of(SliceTable.make(scope, like, count)) : of(SliceMap.make(scope, like));
        }
    }

    interface Appender {
        void append(long at, long value);
    }

    interface Editor {
        void edit(long at, Consumer<LongSlice> action);
    }

    interface Viewer {
        LongSlice view(long at, LongSlice cursor);
    }

    static AnyRows of(SliceTable<LongSlice> table) {
        return new AnyRows(
                table, (at, value) -> LongSlice.appendTo(table, at, value), table::edit, table::view, table::release);
    }

    static AnyRows of(SliceMap<LongSlice> map) {
        return new AnyRows(map, (at, value) -> LongSlice.appendTo(map, at, value), map::edit, map::view, map::release);
    }

    void append(long at, long value) {
        appender.append(at, value);
    }

    void edit(long at, Consumer<LongSlice> action) {
        editor.edit(at, action);
    }

    LongSlice view(long at, LongSlice cursor) {
        return viewer.view(at, cursor);
    }
}
