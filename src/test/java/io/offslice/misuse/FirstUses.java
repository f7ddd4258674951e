package io.offslice.misuse;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.offslice.ByteSlice;
import io.offslice.Bytes;
import io.offslice.DoubleSlice;
import io.offslice.FloatSlice;
import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.ShortSlice;
import io.offslice.SliceArena;
import io.offslice.SliceMap;
import io.offslice.Strconv;
import io.offslice.StructField;
import io.offslice.StructSlice;
import io.offslice.Varints;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;

/**
 * A program that makes each call for the first time with no stack left, or no heap, and catches the Error. It tries
 * again with a little more each time, so that the Error comes at one point of the call after another.
 */
final class FirstUses {
    /** Elements: too many for the sorts that need no scratch. */
    private static final int N = 300;

    /** Bytes in a piece of what fills the heap. */
    private static final int PIECE = 1024;

    private static Object[] ballast;
    private static int errors;

    private FirstUses() {}

    /** Takes "stack" or "heap", and prints how many Errors it caught. */
    public static void main(String[] args) {
        SliceArena arena = SliceArena.ofConfined();
        for (Map.Entry<String, BooleanSupplier> call : calls(arena).entrySet()) {
            if (args[0].equals("stack")) {
                atTheEndOfTheStack(call.getValue());
            } else {
                inAFullHeap(call.getValue());
            }
            if (!call.getValue().getAsBoolean()) {
                throw new AssertionError(call.getKey() + " gives a wrong result after an Error");
            }
        }
        System.out.println(errors);
    }

    /** Each call says whether its result is right, and can be repeated from wherever an Error left its slices. */
    private static Map<String, BooleanSupplier> calls(SliceArena arena) {
        Random random = new Random(1);
        byte[] noise = new byte[N * Long.BYTES];
        random.nextBytes(noise);
        MemorySegment bits = MemorySegment.ofArray(noise);
        ByteSlice bytes = ByteSlice.nil(arena).appendAll(bits, 0, N);
        ShortSlice shorts = ShortSlice.nil(arena).appendAll(bits, 0, N);
        IntSlice ints = IntSlice.nil(arena).appendAll(bits, 0, N);
        LongSlice longs = LongSlice.nil(arena).appendAll(bits, 0, N);
        FloatSlice floats = FloatSlice.nil(arena).appendAll(bits, 0, N);
        DoubleSlice doubles = DoubleSlice.nil(arena).appendAll(bits, 0, N);
        LongSlice keys = longs.copy();
        LongSlice order = LongSlice.make(arena, N);
        LongSlice gathered = LongSlice.make(arena, N);
        MemoryLayout layout = MemoryLayout.structLayout(JAVA_LONG.withName("id"));
        StructField.OfLong id = StructField.ofLong(layout, "id");
        StructSlice structs = StructSlice.nil(arena, layout).appendAll(bits, 0, N);
        LongSlice.Comparator falling = (a, b) -> Long.compare(b, a);
        ByteSlice out = ByteSlice.make(arena, 0, 64);
        byte[] least = "-9223372036854775808".getBytes(US_ASCII);
        ByteSlice price = ascii(arena, "12.5");
        ByteSlice tiny = ascii(arena, "1.234e-300");
        ByteSlice tie = ascii(arena, "9007199254740993");
        ByteSlice infinity = ascii(arena, "-Inf");
        SliceMap<LongSlice> lists = SliceMap.make(arena, keys);

        Map<String, BooleanSupplier> calls = new LinkedHashMap<>();
        calls.put("sort of longs", () -> longs.sort().isSorted());
        calls.put("sort of bytes", () -> bytes.sort().isSorted());
        calls.put("sort of shorts", () -> shorts.sort().isSorted());
        calls.put("sort of ints", () -> ints.sort().isSorted());
        calls.put("sort of floats", () -> floats.sort().isSorted());
        calls.put("sort of doubles", () -> doubles.sort().isSorted());
        calls.put("argsort", () -> gathered.gather(keys, keys.argsort(order)).isSorted());
        calls.put("topK", () -> keys.topK(1, order).get(0) == keys.indexOfMax());
        calls.put("sortWith", () -> keys.sortWith(gathered).isSorted());
        calls.put("sort by a field", () -> structs.sortStable(id).isSortedFunc(id));
        calls.put("sortFunc", () -> keys.sortFunc(falling).isSortedFunc(falling));
        calls.put("sortStableFunc", () -> longs.sortStableFunc(falling).isSortedFunc(falling));
        calls.put("binarySearch", () -> ints.binarySearch(ints.get(7)) == 7);
        calls.put("appendLong", () -> Bytes.equal(Strconv.appendLong(out.reslice(0, 0), Long.MIN_VALUE), 0, 20, least));
        calls.put("parseLong", () -> Strconv.parseLong(price, 0, 2) == 12);
        calls.put("parseFixed", () -> Strconv.parseFixed(price, 0, 4, 2) == 1250);
        calls.put("parseDouble", () -> Strconv.parseDouble(tiny, 0, tiny.len()) == 1.234e-300);
        calls.put("parseDouble of a tie", () -> Strconv.parseDouble(tie, 0, tie.len()) == 0x1p53);
        calls.put("parseDouble of a word", () -> Strconv.parseDouble(infinity, 0, 4) == Double.NEGATIVE_INFINITY);
        calls.put("varints", () -> Varints.getSigned(Varints.appendSigned(out.reslice(0, 0), -300), 0) == -300);
        calls.put("indexOf", () -> Bytes.indexOf(tie, 0, tie.len(), (byte) '3') == 15);
        calls.put("a bad number", () -> refusal(price, 4).equals("parsing \"12.5\": invalid syntax"));
        calls.put("a bad range", () -> refusal(price, 5).equals("slice bounds out of range [:5] with length 4"));
        calls.put("appendTo", () -> {
            LongSlice.appendTo(lists.release(), 7, 1);
            return lists.rowLen(7) == 1;
        });
        return calls;
    }

    private static ByteSlice ascii(SliceArena arena, String text) {
        return ByteSlice.of(arena, text.getBytes(US_ASCII));
    }

    private static String refusal(ByteSlice text, long to) {
        try {
            return Long.toString(Strconv.parseLong(text, 0, to));
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            return e.getMessage();
        }
    }

    /** Recurses until the stack is full, and tries the call in each frame on the way back, until it returns. */
    @SuppressWarnings("InfiniteRecursion") // The overflow is what it is for.
    private static boolean atTheEndOfTheStack(BooleanSupplier call) {
        try {
            if (atTheEndOfTheStack(call)) {
                return true;
            }
        } catch (StackOverflowError expected) {
            // This is the last frame.
        }
        try {
            var _ = call.getAsBoolean();
            return true;
        } catch (VirtualMachineError e) {
            // The JDK wraps some Errors in an InternalError. A broken class throws a LinkageError, which ends the run.
            errors++;
            return false;
        }
    }

    /** Fills the heap, and frees twice as much before each new try, until the call returns. */
    private static void inAFullHeap(BooleanSupplier call) {
        for (int bytes = PIECE; bytes >= 0; bytes -= PIECE) {
            try {
                while (true) {
                    Object[] link = {ballast, null};
                    ballast = link;
                    link[1] = new byte[bytes];
                }
            } catch (OutOfMemoryError expected) {
                // Empty pieces go on to fill what is left.
            }
        }
        for (int pieces = 1; ballast != null; pieces *= 2) {
            try {
                var _ = call.getAsBoolean();
                break;
            } catch (VirtualMachineError e) {
                errors++;
            }
            for (int i = 0; i < pieces && ballast != null; i++) {
                ballast = (Object[]) ballast[0];
            }
        }
        ballast = null;
    }
}
