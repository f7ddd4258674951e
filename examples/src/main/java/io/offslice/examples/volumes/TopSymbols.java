package io.offslice.examples.volumes;

import io.offslice.IntSlice;
import io.offslice.LongMap;
import io.offslice.LongSlice;
import io.offslice.SliceScope;

/** A group-by over columns: the symbols with the most volume, largest first, and ties in the order of first trade. */
record TopSymbols(LongSlice symbols, LongSlice volumes) {
    /** The result's two columns belong to the scope. Whatever else it takes is released before it returns. */
    static TopSymbols of(SliceScope scope, LongSlice tradeSymbols, IntSlice tradeSizes, long k) {
        try (var work = tradeSymbols.arena().newScope()) {
            // The map gives each symbol a row in two new columns.
            var rows = LongMap.make(work);
            var symbols = LongSlice.nil(work);
            var volumes = LongSlice.nil(work);
            for (long i = 0; i < tradeSymbols.len(); i++) {
                long symbol = tradeSymbols.get(i);
                long row = rows.putIfAbsent(symbol, symbols.len());
                if (row == symbols.len()) {
                    symbols.append(symbol);
                    volumes.append(0);
                }
                volumes.set(row, volumes.get(row) + tradeSizes.get(i));
            }

            // One order serves every column.
            LongSlice order = volumes.topK(k, LongSlice.nil(work));
            return new TopSymbols(
                    LongSlice.nil(scope).gather(symbols, order),
                    LongSlice.nil(scope).gather(volumes, order));
        }
    }
}
