package io.offslice.generator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Derives the other primitive slices from {@code DoubleSlice}. {@code ./run generate} runs it. */
public final class SliceGenerator {
    private static final Path SOURCES = Path.of("src/main/java/io/offslice");
    private static final List<String> MASTERS = List.of("DoubleSlice", "DoubleSearch", "DoubleEdit", "DoubleSort");

    private static final List<Type> TYPES = List.of(
            new Type("Byte", "Byte", "byte"),
            new Type("Short", "Short", "int16"),
            new Type("Int", "Integer", "int32"),
            new Type("Long", "Long", "int64"),
            new Type("Float", "Float", "float32"));

    /** Added to the types that have no literals of their own, in the master's terms. */
    private static final String INT_LITERALS = """
                /**
                 * As {@link #of(SliceArena, double...)}, for {@code int} literals.
                 *
                 * @param arena where blocks come from
                 * @param values the elements, signed or unsigned
                 * @return a new header whose capacity is its length
                 * @throws IllegalArgumentException if a value does not fit a double
                 */
                @CheckReturnValue
                public static DoubleSlice of(SliceArena arena, int... values) {
                    return make(arena, 0, checkLiterals(values)).appendAll(values);
                }

                /**
                 * As {@link #of(SliceScope, double...)}, for {@code int} literals.
                 *
                 * @param scope the scope that will release it
                 * @param values the elements, signed or unsigned
                 * @return a new header whose capacity is its length
                 * @throws IllegalArgumentException if a value does not fit a double
                 */
                @CheckReturnValue
                public static DoubleSlice of(SliceScope scope, int... values) {
                    return make(scope, 0, checkLiterals(values)).appendAll(values);
                }

                /**
                 * As {@link #set(long, double)}, for an {@code int} literal.
                 *
                 * @param index the index
                 * @param value the element, signed or unsigned
                 * @throws IllegalArgumentException if the value does not fit a double
                 */
                public void set(long index, int value) {
                    set(index, Literals.toDouble(value));
                }

                /**
                 * As {@link #append(double)}, for an {@code int} literal.
                 *
                 * @param value the new last element, signed or unsigned
                 * @return this
                 * @throws IllegalArgumentException if the value does not fit a double
                 */
                public DoubleSlice append(int value) {
                    return append(Literals.toDouble(value));
                }

                /**
                 * As {@link #appendAll(double...)}, for {@code int} literals.
                 *
                 * @param values the new elements, signed or unsigned
                 * @return this
                 * @throws IllegalArgumentException if a value does not fit a double
                 */
                public DoubleSlice appendAll(int... values) {
                    Builtins.makeRoom(this, checkLiterals(values));
                    for (int value : values) {
                        append((double) value);
                    }
                    return this;
                }

                /**
                 * As {@link #insert(long, double)}, for an {@code int} literal.
                 *
                 * @param i where the element goes
                 * @param value the element, signed or unsigned
                 * @return this
                 * @throws IllegalArgumentException if the value does not fit a double
                 */
                public DoubleSlice insert(long i, int value) {
                    return insert(i, Literals.toDouble(value));
                }

                /**
                 * As {@link #indexOf(double)}, for an {@code int} literal.
                 *
                 * @param value the element, signed or unsigned
                 * @throws IllegalArgumentException if the value does not fit a double
                 */
                @CheckReturnValue
                public long indexOf(int value) {
                    return indexOf(Literals.toDouble(value));
                }

                /**
                 * As {@link #contains(double)}, for an {@code int} literal.
                 *
                 * @param value the element, signed or unsigned
                 * @throws IllegalArgumentException if the value does not fit a double
                 */
                @CheckReturnValue
                public boolean contains(int value) {
                    return contains(Literals.toDouble(value));
                }

                /**
                 * As {@link #binarySearch(double)}, for an {@code int} literal.
                 *
                 * @param value the element, signed or unsigned
                 * @throws IllegalArgumentException if the value does not fit a double
                 */
                @CheckReturnValue
                public long binarySearch(int value) {
                    return binarySearch(Literals.toDouble(value));
                }

                private static int checkLiterals(int[] values) {
                    for (int value : values) {
                        Literals.toDouble(value);
                    }
                    return values.length;
                }
            """;

    private record Type(String name, String box, String go) {
        boolean isNarrow() {
            return name.equals("Byte") || name.equals("Short");
        }
    }

    private SliceGenerator() {}

    public static void main(String[] args) throws IOException {
        for (Map.Entry<Path, String> file : generate().entrySet()) {
            Files.writeString(file.getKey(), file.getValue());
        }
    }

    /** The text of every generated file, before formatting. */
    static Map<Path, String> generate() throws IOException {
        Map<Path, String> files = new LinkedHashMap<>();
        for (String master : MASTERS) {
            String text = Files.readString(SOURCES.resolve(master + ".java"));
            for (Type type : TYPES) {
                files.put(SOURCES.resolve(master.replace("Double", type.name()) + ".java"), derive(master, text, type));
            }
        }
        return files;
    }

    private static String derive(String master, String text, Type type) {
        String source = text;
        if (master.equals("DoubleSlice") && type.isNarrow()) {
            source = source.substring(0, source.lastIndexOf('}')) + "\n" + INT_LITERALS + "}\n";
        }
        if (type.name().equals("Byte")) {
            source = source.replace("class DoubleSlice extends Slice", "class DoubleSlice extends AbstractByteSlice");
        }
        return "// Generated from " + master + ".java by ./run generate. Do not edit.\n"
                + source.replaceAll("\\bDouble\\b", type.box())
                        .replace("Double", type.name())
                        .replace("double", type.name().toLowerCase(Locale.ROOT))
                        .replace("DOUBLE", type.name().toUpperCase(Locale.ROOT))
                        .replace("float64", type.go());
    }
}
