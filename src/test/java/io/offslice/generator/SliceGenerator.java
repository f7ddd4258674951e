package io.offslice.generator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Derives the other primitive slices from {@code DoubleSlice} and its helpers. {@code ./run generate} runs it. */
public final class SliceGenerator {
    private static final Path SOURCES = Path.of("src/main/java");
    private static final Path DERIVED = Path.of("src/generated/java");

    private static final Path TEST_MASTER = Path.of("src/test/java/io/offslice/toolbox/DoubleWorkloads.java");

    private static final List<Type> TYPES = List.of(
            new Type(
                    "Byte",
                    "Byte",
                    "byte",
                    "Int",
                    "Bytes are ordered unsigned, as in Go. Iterators and streams give them as 0 to 255."),
            new Type(
                    "Short",
                    "Short",
                    "int16",
                    "Int",
                    "The natural order is signed. Iterators and streams give {@code int}s."),
            new Type("Int", "Integer", "int32", "Int", "The natural order is signed."),
            new Type("Long", "Long", "int64", "Long", "The natural order is signed."),
            new Type("Float", "Float", "float32", "Double", ""));

    /** The master's paragraph on the order of floating-point numbers. */
    private static final Pattern ORDER =
            Pattern.compile("The natural order is Go's\\..*?(?=\\n \\*\\n)", Pattern.DOTALL);

    /** The names that the JDK has only for int, long and double. */
    private static final Pattern WIDE = Pattern.compile("DoubleStream|OfDouble|mapToDouble|double nextDouble");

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
                 * As {@link #appendWithinCap(double)}, for an {@code int} literal.
                 *
                 * @param value the new last element, signed or unsigned
                 * @return this
                 * @throws IllegalArgumentException if the value does not fit a double
                 */
                public DoubleSlice appendWithinCap(int value) {
                    return appendWithinCap(Literals.toDouble(value));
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

                /**
                 * As {@link #binarySearchFunc(double, Comparator)}, for an {@code int} literal.
                 *
                 * @param value the element, signed or unsigned
                 * @throws IllegalArgumentException if the value does not fit a double
                 */
                @CheckReturnValue
                public long binarySearchFunc(int value, Comparator order) {
                    return binarySearchFunc(Literals.toDouble(value), order);
                }

                /**
                 * As {@link #fill(double)}, for an {@code int} literal.
                 *
                 * @param value the element, signed or unsigned
                 * @throws IllegalArgumentException if the value does not fit a double
                 */
                public DoubleSlice fill(int value) {
                    return fill(Literals.toDouble(value));
                }

                /**
                 * As {@link #fill(long, long, double)}, for an {@code int} literal.
                 *
                 * @param value the element, signed or unsigned
                 * @throws IllegalArgumentException if the value does not fit a double
                 */
                public DoubleSlice fill(long from, long to, int value) {
                    return fill(from, to, Literals.toDouble(value));
                }

                private static int checkLiterals(int[] values) {
                    for (int value : values) {
                        Literals.toDouble(value);
                    }
                    return values.length;
                }
            """;

    /**
     * @param wide the type of the JDK's stream that carries it
     * @param order what its class says of its order, or nothing if the master's words hold
     */
    private record Type(String name, String box, String go, String wide, String order) {
        boolean isNarrow() {
            return name.equals("Byte") || name.equals("Short");
        }
    }

    private SliceGenerator() {}

    public static void main(String[] args) throws IOException {
        for (Map.Entry<Path, String> file : generate().entrySet()) {
            Files.createDirectories(file.getKey().getParent());
            Files.writeString(file.getKey(), file.getValue());
        }
    }

    /** The text of every generated file, before formatting. */
    static Map<Path, String> generate() throws IOException {
        Map<Path, String> files = new LinkedHashMap<>();
        try (Stream<Path> all = Files.walk(SOURCES)) {
            for (Path master : all.filter(file -> file.getFileName().toString().startsWith("Double"))
                    .sorted()
                    .toList()) {
                addSiblings(master, DERIVED.resolve(SOURCES.relativize(master.getParent())), files);
            }
        }
        addSiblings(TEST_MASTER, TEST_MASTER.getParent(), files);
        return files;
    }

    private static void addSiblings(Path master, Path folder, Map<Path, String> files) throws IOException {
        String name = master.getFileName().toString();
        String text = Files.readString(master);
        for (Type type : TYPES) {
            files.put(folder.resolve(rename(name, type.name())), derive(name, text, type));
        }
    }

    private static String derive(String master, String text, Type type) {
        String source = text;
        if (master.equals("DoubleSlice.java") && type.isNarrow()) {
            source = source.substring(0, source.lastIndexOf('}')) + "\n" + INT_LITERALS + "}\n";
            source = source.replaceFirst("import ", "import io.offslice.internal.element.Literals;\nimport ");
        }
        if (type.name().equals("Byte")) {
            source = source.replace("class DoubleSlice extends Slice", "class DoubleSlice extends AbstractByteSlice");
        }
        if (!type.order().isEmpty()) {
            source = ORDER.matcher(source).replaceFirst(type.order());
        }
        if (!type.wide().equals(type.name())) {
            // The library has its own predicate and consumer for these types.
            source = source.replaceAll("import java.util.function.Double\\w+;\\n", "");
        }
        if (type.name().equals("Float")) {
            source = source.replace("s::append", "value -> s.append((float) value)");
        }
        StringBuilder derived = new StringBuilder("// Generated from " + master + " by ./run generate. Do not edit.\n");
        // The parts alternate: text in the element's own terms, then a name in those of its stream.
        String[] parts = WIDE.splitWithDelimiters(source, 0);
        for (int i = 0; i < parts.length; i++) {
            derived.append(
                    i % 2 == 0
                            ? rename(parts[i].replaceAll("\\bDouble\\b", type.box()), type.name())
                            : rename(parts[i], type.wide()));
        }
        return derived.toString()
                .replace("float64", type.go())
                .replace(".mapToLong(", ".map(")
                .replaceAll("(?m)^(import .*\\n)\\1", "$1");
    }

    private static String rename(String text, String name) {
        return text.replace("Double", name)
                .replace("double", name.toLowerCase(Locale.ROOT))
                .replace("DOUBLE", name.toUpperCase(Locale.ROOT));
    }
}
