package io.offslice.bridges;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.ByteSlice;
import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import io.offslice.arrow.ArrowBridge;
import java.io.IOException;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.arrow.c.ArrowArrayStream;
import org.apache.arrow.c.Data;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.VectorUnloader;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.arrow.vector.types.pojo.Schema;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBResultSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** DuckDB reads the columns, and lets go of them, on threads of its own. */
@Tag("long")
class DuckDbTest {
    private static final int ROWS = 10_000_000;

    private static final List<String> SYMBOLS = IntStream.range(0, 1000)
            .mapToObj(i -> i == 0 ? "" : "é" + i + "-".repeat(i % 16))
            .toList();

    /** Rows. Fewer than there are groups, so that the result takes several batches. */
    private static final int RESULT_BATCH = 256;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aGroupByOfTenMillionRowsAgreesWithAModel(boolean shared) throws IOException, SQLException {
        SliceArena.Builder builder = SliceArena.builder().limit(1L << 30);
        try (SliceArena arena = (shared ? builder.shared() : builder).build();
                RootAllocator allocator = new RootAllocator()) {
            Map<String, LongSummaryStatistics> model = new HashMap<>();
            Map<String, List<Long>> actual;
            try (VectorSchemaRoot trades = trades(arena, allocator, model)) {
                assertEquals(shared ? 3 : 0, arena.stats().liveBlocks());
                actual = groupBy(trades, arena, allocator);
            }
            assertEquals(SYMBOLS.size(), actual.size());
            model.forEach((symbol, sizes) ->
                    assertEquals(List.of(sizes.getCount(), sizes.getSum()), actual.get(symbol), symbol));
            assertEquals(0, arena.stats().liveBlocks());
            assertEquals(0, allocator.getAllocatedMemory());
        }
    }

    /** The slices are released by the time this returns. */
    private static VectorSchemaRoot trades(
            SliceArena arena, BufferAllocator allocator, Map<String, LongSummaryStatistics> model) {
        SliceScope scope = arena.newScope();
        IntSlice offsets = IntSlice.of(scope, 0);
        ByteSlice text = ByteSlice.nil(scope);
        LongSlice sizes = LongSlice.nil(scope);
        SplittableRandom random = new SplittableRandom(1);
        for (int row = 0; row < ROWS; row++) {
            String symbol = SYMBOLS.get(random.nextInt(SYMBOLS.size()));
            long size = random.nextInt();
            offsets.append((int) text.appendUtf8(symbol).len());
            sizes.append(size);
            model.computeIfAbsent(symbol, _ -> new LongSummaryStatistics()).accept(size);
        }
        VectorSchemaRoot trades = VectorSchemaRoot.of(
                ArrowBridge.strings("symbol", offsets, text, allocator), ArrowBridge.vector("size", sizes, allocator));
        scope.release();
        return trades;
    }

    private static Map<String, List<Long>> groupBy(VectorSchemaRoot trades, SliceArena arena, BufferAllocator allocator)
            throws IOException, SQLException {
        Map<String, List<Long>> groups = new HashMap<>();
        try (ArrowArrayStream stream = ArrowArrayStream.allocateNew(allocator);
                var connection = (DuckDBConnection) DriverManager.getConnection("jdbc:duckdb:");
                var statement = connection.createStatement();
                LongSlice counts = LongSlice.nil(arena);
                LongSlice sums = LongSlice.nil(arena)) {
            Data.exportArrayStream(allocator, new OneBatch(trades, allocator), stream);
            connection.registerArrowStream("trades", stream);
            try (var result = (DuckDBResultSet) statement.executeQuery(
                            "SELECT symbol, count(*), sum(size)::BIGINT FROM trades GROUP BY symbol");
                    var reader = (ArrowReader) result.arrowExportStream(allocator, RESULT_BATCH)) {
                while (reader.loadNextBatch()) {
                    VectorSchemaRoot batch = reader.getVectorSchemaRoot();
                    ArrowBridge.view(counts, batch.getVector(1));
                    ArrowBridge.view(sums, batch.getVector(2));
                    for (int i = 0; i < batch.getRowCount(); i++) {
                        groups.put(batch.getVector(0).getObject(i).toString(), List.of(counts.get(i), sums.get(i)));
                    }
                }
            }
        }
        return groups;
    }

    private static final class OneBatch extends ArrowReader {
        private final VectorSchemaRoot batch;
        private boolean sent;

        OneBatch(VectorSchemaRoot batch, BufferAllocator allocator) {
            super(allocator);
            this.batch = batch;
        }

        @Override
        public boolean loadNextBatch() throws IOException {
            if (sent) {
                return false;
            }
            prepareLoadNextBatch();
            loadRecordBatch(new VectorUnloader(batch).getRecordBatch());
            sent = true;
            return true;
        }

        @Override
        protected Schema readSchema() {
            return batch.getSchema();
        }

        @Override
        public long bytesRead() {
            return 0;
        }

        @Override
        protected void closeReadSource() {}
    }
}
