package io.offslice.generator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Derives the other primitive slices from {@code DoubleSlice} and its helpers. {@code ./run generate} runs it from the
 * project's root as a single source file, so that it works while the library does not compile.
 */
public final class SliceGenerator {
    private static final Path SOURCES = Path.of("src/main/java");
    private static final Path DERIVED = Path.of("src/generated/java");

    private static final Path TEST_MASTER = Path.of("src/test/java/io/offslice/toolbox/DoubleWorkloads.java");

    /** The folder of the templates, which hold members that only some of the slices have. */
    private static final Path TEMPLATES = Path.of("generator/src/main/java/io/offslice/generator");

    private static final String MEMBERS_START = "// The generator copies all that follows.\n";

    /** How every derived file starts. */
    private static final String NOTICE = "// Generated from ";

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

    /** The master of the heaps' loops. Its siblings are for ints, longs and structs, which are all that have heaps. */
    private static final String SIFT = "DoubleSift.java";

    /** The masters that know nothing of their elements, and so serve structs too. */
    private static final Set<String> FOR_STRUCTS = Set.of("DoubleQuicksort.java", "DoubleMergeSort.java");

    private static final Type STRUCT = new Type("Struct", "Struct", "struct", "Struct", "");

    /** The master's paragraph on the order of floating-point numbers. */
    private static final Pattern ORDER =
            Pattern.compile("The natural order is Go's\\..*?(?=\\n \\*\\n)", Pattern.DOTALL);

    /** How the master reads wrapped memory: as an integer of the same width. */
    private static final String FROM_BITS = "Double.longBitsToDouble(wrapped.get(Chunk.LONG";

    /** The names that the JDK has only for int, long and double. */
    private static final Pattern WIDE = Pattern.compile("DoubleStream|OfDouble|double nextDouble");

    /** The source of a stream hands elements to the stream's own consumers. */
    private static final Pattern WIDE_IN_SPLITERATOR = Pattern.compile(WIDE + "|doubleStream|DoubleConsumer");

    /**
     * @param wide the type of the JDK's stream that carries it
     * @param order what its class says of its order, or nothing if the master's words hold
     */
    private record Type(String name, String box, String go, String wide, String order) {
        boolean isNarrow() {
            return name.equals("Byte") || name.equals("Short");
        }

        boolean isIntOrLong() {
            return name.equals("Int") || name.equals("Long");
        }
    }

    private final Path root;

    /** A generator for the project in {@code root}. */
    SliceGenerator(Path root) {
        this.root = root;
    }

    public static void main(String[] args) throws IOException {
        new SliceGenerator(Path.of("")).write();
    }

    /** Writes every derived file, and deletes those whose master has gone. */
    void write() throws IOException {
        Map<Path, String> files = generate();
        for (Path stale : staleAmong(files.keySet())) {
            Files.delete(stale);
        }
        for (Map.Entry<Path, String> file : files.entrySet()) {
            Files.createDirectories(file.getKey().getParent());
            Files.writeString(file.getKey(), file.getValue());
        }
    }

    /** The derived files that are missing, differ from what their master gives, or have no master. */
    List<Path> drifted() throws IOException {
        Map<Path, String> files = generate();
        List<Path> drifted = staleAmong(files.keySet());
        for (Map.Entry<Path, String> file : files.entrySet()) {
            Path path = file.getKey();
            if (!Files.exists(path) || !unformatted(Files.readString(path)).equals(unformatted(file.getValue()))) {
                drifted.add(path);
            }
        }
        return drifted;
    }

    /** Less what the formatter changes: white space, and the order and number of imports. */
    private static String unformatted(String source) {
        return source.replaceAll("(?m)^import .*$", "").replaceAll("\\s+", "");
    }

    private List<Path> staleAmong(Set<Path> current) throws IOException {
        List<Path> stale = new ArrayList<>();
        for (Path file : javaFiles(root.resolve("src"))) {
            if (!current.contains(file) && Files.readString(file).startsWith(NOTICE)) {
                stale.add(file);
            }
        }
        return stale;
    }

    private static List<Path> javaFiles(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .toList();
        }
    }

    /** The text of every derived file, before formatting. */
    private Map<Path, String> generate() throws IOException {
        Map<Path, String> files = new LinkedHashMap<>();
        Path sources = root.resolve(SOURCES);
        for (Path file : javaFiles(sources)) {
            if (file.getFileName().toString().startsWith("Double")) {
                addSiblings(file, root.resolve(DERIVED).resolve(sources.relativize(file.getParent())), files);
            }
        }
        addSiblings(root.resolve(TEST_MASTER), root.resolve(TEST_MASTER.getParent()), files);
        return files;
    }

    private void addSiblings(Path master, Path folder, Map<Path, String> files) throws IOException {
        String name = master.getFileName().toString();
        String text = Files.readString(master);
        for (Type type : TYPES) {
            if (!name.equals(SIFT) || type.isIntOrLong()) {
                String source = name.equals("DoubleSlice.java") ? withOwnMembers(text, type) : text;
                files.put(folder.resolve(rename(name, type.name())), derive(name, source, type));
            }
        }
        if (name.equals(SIFT)) {
            files.put(folder.resolve(rename(name, STRUCT.name())), derive(name, overKeyedRows(text), STRUCT));
        }
        if (FOR_STRUCTS.contains(name)) {
            files.put(folder.resolve(rename(name, STRUCT.name())), derive(name, text, STRUCT));
        }
    }

    /** The heap's loops as the methods of an object, which inherits the way to read and move a row. */
    private static String overKeyedRows(String sift) {
        return sift.replaceFirst("(?s)\\s*// The sibling for structs inherits the rest.*", "\n}\n")
                .replace("element.NaturalOrder;", "element.Field;")
                .replace("class DoubleSift {", "class DoubleSift extends KeyedRows {")
                .replace("private DoubleSift() {}", "public DoubleSift(Field key) { super(key); }")
                .replace(" static ", " ");
    }

    /** The slice's class with the members that only this type has, put in the same terms as the rest. */
    private String withOwnMembers(String slice, Type type) throws IOException {
        if (type.isNarrow()) {
            return withTemplate(slice, "IntLiterals", "Short", "io.offslice.internal.element.Literals");
        }
        return type.isIntOrLong()
                ? withTemplate(slice, "AtomicMembers", "Int", "io.offslice.internal.memory.Atomics")
                : slice;
    }

    /** Adds the members of a template, which is written for the element type {@code element}, and one import. */
    private String withTemplate(String slice, String template, String element, String imported) throws IOException {
        Path file = TEMPLATES.resolve(template + ".java");
        String[] parts = Files.readString(root.resolve(file)).split(Pattern.quote(MEMBERS_START), -1);
        if (parts.length != 2) {
            throw new IllegalStateException(file + " must have this line once: " + MEMBERS_START);
        }
        return slice.substring(0, slice.lastIndexOf('}')).replaceFirst("import ", "import " + imported + ";\nimport ")
                + parts[1].replaceAll(element + "(?![a-z])", "Double")
                        .replaceAll("\\b" + element.toLowerCase(Locale.ROOT) + "(?=s?\\b)", "double");
    }

    private static String derive(String master, String text, Type type) {
        String source = text;
        if (type.name().equals("Byte")) {
            source = source.replace("class DoubleSlice extends Slice", "class DoubleSlice extends AbstractByteSlice");
        }
        if (!type.order().isEmpty()) {
            source = ORDER.matcher(source).replaceFirst(type.order());
        }
        boolean spliterator = master.equals("DoubleSpliterator.java");
        if (!type.wide().equals(type.name()) && !spliterator) {
            // The library has its own predicate and consumer for these types.
            source = source.replaceAll("import java.util.function.Double\\w+;\\n", "");
        }
        if (type.name().equals("Float")) {
            source = source.replace("s::append", "value -> s.append((float) value)")
                    .replace(FROM_BITS, "Double.intBitsToDouble(wrapped.get(Chunk.INT");
        } else {
            source = source.replace(FROM_BITS, "(double) (wrapped.get(Chunk.DOUBLE");
        }
        // A long or an int needs no cast.
        source = type.isIntOrLong() ? source.replaceAll("\\(double\\) \\((wrapped.*)\\);", "$1;") : source;
        StringBuilder derived = new StringBuilder(NOTICE + master + " by ./run generate. Do not edit.\n");
        // The parts alternate: text in the element's own terms, then a name in those of its stream.
        String[] parts = (spliterator ? WIDE_IN_SPLITERATOR : WIDE).splitWithDelimiters(source, 0);
        for (int i = 0; i < parts.length; i++) {
            derived.append(
                    i % 2 == 0
                            ? rename(parts[i].replaceAll("\\bDouble\\b", type.box()), type.name())
                            : rename(parts[i], type.wide()));
        }
        // A sum has 64 bits, whatever the elements have.
        return derived.toString()
                .replaceAll("\\b(byte|short|int) sum\\b", "long sum")
                .replaceAll("\\bfloat sum\\b", "double sum")
                .replace("float64", type.go())
                .replaceAll("(?m)^(import .*\\n)\\1", "$1");
    }

    private static String rename(String text, String name) {
        return text.replace("Double", name)
                .replace("double", name.toLowerCase(Locale.ROOT))
                .replace("DOUBLE", name.toUpperCase(Locale.ROOT));
    }
}
