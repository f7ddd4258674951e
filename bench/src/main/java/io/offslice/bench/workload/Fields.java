package io.offslice.bench.workload;

import static java.lang.foreign.MemoryLayout.PathElement.groupElement;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import io.offslice.SliceArena;
import io.offslice.StructField;
import io.offslice.StructSlice;
import io.offslice.bench.plan.Work;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.util.Arrays;

/** Reads two fields of each of a varying number of structs, and writes a third. */
final class Fields implements Work {
    private static final StructLayout ORDER = MemoryLayout.structLayout(
            JAVA_LONG.withName("price"), JAVA_INT.withName("quantity"), JAVA_INT.withName("filled"));

    private final Orders orders;
    private final Lengths lengths;
    private final int batch;

    private interface Orders extends AutoCloseable {
        /** Sets {@code filled} to {@code n} in the first {@code n} orders, and returns the sum of price times quantity. */
        long visit(int n);

        @Override
        default void close() {}
    }

    Fields(Contender contender, int mean) {
        int longest = Lengths.longest(mean);
        lengths = new Lengths(mean);
        batch = Lengths.batch(mean);
        orders = switch (contender) {
            case OFFSLICE -> new InSlice(longest, ListWork.SEED);
            case FFM -> new InSegment(longest, ListWork.SEED);
            case OBJECTS -> new OnHeap(longest, ListWork.SEED);
            default -> throw contender.cannot("struct access");
        };
    }

    @Override
    public long run() {
        long sum = 0;
        for (int i = 0; i < batch; i++) {
            sum += orders.visit(lengths.next());
        }
        return sum;
    }

    @Override
    public void close() {
        orders.close();
    }

    private static final class InSlice implements Orders {
        private static final StructField.OfLong PRICE = StructField.ofLong(ORDER, "price");
        private static final StructField.OfInt QUANTITY = StructField.ofInt(ORDER, "quantity");
        private static final StructField.OfInt FILLED = StructField.ofInt(ORDER, "filled");
        private final StructSlice orders;

        InSlice(int n, long seed) {
            orders = StructSlice.make(SliceArena.ofConfined(), ORDER, n);
            for (int i = 0; i < n; i++) {
                PRICE.set(orders, i, seed + i);
                QUANTITY.set(orders, i, i);
            }
        }

        @Override
        public long visit(int n) {
            StructSlice s = orders;
            long sum = 0;
            for (long i = 0; i < n; i++) {
                sum += PRICE.get(s, i) * QUANTITY.get(s, i);
                FILLED.set(s, i, n);
            }
            return sum;
        }

        @Override
        public void close() {
            orders.arena().close();
        }
    }

    private static final class InSegment implements Orders {
        private static final long SIZE = ORDER.byteSize();
        private static final long PRICE = ORDER.byteOffset(groupElement("price"));
        private static final long QUANTITY = ORDER.byteOffset(groupElement("quantity"));
        private static final long FILLED = ORDER.byteOffset(groupElement("filled"));
        private final Arena arena = Arena.ofConfined();
        private final MemorySegment orders;

        InSegment(int n, long seed) {
            orders = arena.allocate(ORDER, n);
            for (int i = 0; i < n; i++) {
                orders.set(JAVA_LONG_UNALIGNED, i * SIZE + PRICE, seed + i);
                orders.set(JAVA_INT_UNALIGNED, i * SIZE + QUANTITY, i);
            }
        }

        @Override
        public long visit(int n) {
            MemorySegment s = orders;
            long sum = 0;
            for (long i = 0; i < n; i++) {
                sum += s.get(JAVA_LONG_UNALIGNED, i * SIZE + PRICE) * s.get(JAVA_INT_UNALIGNED, i * SIZE + QUANTITY);
                s.set(JAVA_INT_UNALIGNED, i * SIZE + FILLED, n);
            }
            return sum;
        }

        @Override
        public void close() {
            arena.close();
        }
    }

    private static final class OnHeap implements Orders {
        private final Order[] orders;

        OnHeap(int n, long seed) {
            orders = new Order[n];
            Arrays.setAll(orders, i -> new Order(seed + i, i));
        }

        @Override
        public long visit(int n) {
            long sum = 0;
            Order[] all = orders;
            for (int i = 0; i < n; i++) {
                Order order = all[i];
                sum += order.price * order.quantity;
                order.filled = n;
            }
            return sum;
        }
    }

    static final class Order {
        final long price;
        final int quantity;
        int filled;

        Order(long price, int quantity) {
            this.price = price;
            this.quantity = quantity;
        }
    }
}
