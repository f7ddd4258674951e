package io.offslice.conformance;

import io.offslice.Slice;
import io.offslice.SliceArena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32;

/** The variables {@code a} to {@code d} of one recorded program, and the meaning of each operation on them. */
final class Machine implements AutoCloseable {
    /** The operations whose last argument is an element. Any other number is an index or a length. */
    private static final Set<String> TAKE_AN_ELEMENT =
            Set.of("set", "append", "insert", "indexOf", "contains", "binarySearch");

    private final SliceArena arena;
    private final ElementType type;
    private final Map<String, Slice> variables = new TreeMap<>();

    Machine(SliceArena arena, ElementType type) {
        this.arena = arena;
        this.type = type;
        for (String name : List.of("a", "b", "c", "d")) {
            variables.put(name, type.create("nil", arena, List.of()));
        }
    }

    /** Runs one operation, and returns what the library's method did. */
    Object run(String operation, String target, List<String> words) {
        Slice slice = variables.get(target);
        return switch (operation) {
            case "nil", "make" -> bind(target, type.create(operation, arena, arguments(operation, words)));
            case "of" -> bind(target, type.create("of", arena, List.of(numeric().array(words))));
            case "alias", "slice" -> bind(target, run(operation, words));
            case "clone" -> bind(target, run("copy", words));
            case "appendTo" -> {
                run("assign", target, words.subList(0, 1));
                yield run("append", target, words.subList(1, 2));
            }
            case "appendArray" ->
                PublicApi.call(slice, "appendAll", List.of(numeric().array(words)));
            case "fill" -> fill(slice, Long.parseLong(words.getFirst()));
            default -> PublicApi.call(slice, operation, arguments(operation, words));
        };
    }

    /** Calls a method on the variable that the first word names. */
    private Slice run(String method, List<String> words) {
        Slice source = variables.get(words.getFirst());
        return (Slice) PublicApi.call(source, method, arguments(method, words.subList(1, words.size())));
    }

    /** Turns a result as Go printed it into the value that the Java method should return. */
    Object result(String operation, List<String> words) {
        return switch (operation) {
            case "get", "min", "max" -> numeric().value(words.getFirst());
            case "contains", "contentEquals" -> Boolean.valueOf(words.getFirst());
            case "compare" -> Integer.valueOf(words.getFirst());
            case "binarySearch" -> {
                long index = Long.parseLong(words.getFirst());
                yield Boolean.parseBoolean(words.getLast()) ? index : -index - 1;
            }
            default -> Long.valueOf(words.getFirst());
        };
    }

    /** The recording's {@code LEN CAP NIL HASH} for a variable. */
    String state(String name) {
        Slice slice = variables.get(name);
        return "%s %s %s %08x".formatted(slice.len(), slice.cap(), slice.isNil() ? 1 : 0, hash());
    }

    private long hash() {
        var crc = new CRC32();
        for (Slice slice : variables.values()) {
            crc.update(ByteBuffer.allocate(3 * Long.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putLong(slice.len())
                    .putLong(slice.cap())
                    .putLong(slice.isNil() ? 1 : 0)
                    .flip());
            try (Slice whole = (Slice) PublicApi.call(slice, "slice", List.of(0L, slice.cap()))) {
                crc.update(whole.asSegment().toArray(ValueLayout.JAVA_BYTE));
            }
        }
        return crc.getValue();
    }

    private List<Object> arguments(String operation, List<String> words) {
        Object[] arguments = new Object[words.size()];
        for (int i = 0; i < arguments.length; i++) {
            String word = words.get(i);
            if (variables.containsKey(word)) {
                arguments[i] = variables.get(word);
            } else if (i == arguments.length - 1 && TAKE_AN_ELEMENT.contains(operation)) {
                arguments[i] = numeric().value(word);
            } else {
                arguments[i] = Long.valueOf(word);
            }
        }
        return List.of(arguments);
    }

    private Slice bind(String name, Slice slice) {
        variables.put(name, slice).close();
        return slice;
    }

    private static Slice fill(Slice slice, long offset) {
        MemorySegment bytes = slice.asSegment();
        for (long i = 0; i < bytes.byteSize(); i++) {
            bytes.set(ValueLayout.JAVA_BYTE, i, (byte) ((offset + i) % 251 + 1));
        }
        return slice;
    }

    private ElementType.Numeric numeric() {
        return (ElementType.Numeric) type;
    }

    @Override
    public void close() {
        variables.values().forEach(Slice::close);
    }
}
