package io.offslice.internal.log;

import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.PaddingLayout;
import java.lang.foreign.SequenceLayout;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;

/**
 * Describes an element type in ASCII, as a Python literal that {@code numpy.dtype} accepts. Files are matched to types
 * by comparing this text, so any change to it is a change of format.
 */
final class Description {
    private Description() {}

    static String of(MemoryLayout layout) {
        if (layout instanceof ValueLayout value) {
            return "'" + orderOf(value) + kindOf(value.carrier()) + value.byteSize() + "'";
        }
        if (layout instanceof SequenceLayout array) {
            return "(" + of(array.elementLayout()) + ",(" + array.elementCount() + ",))";
        }
        return layout instanceof GroupLayout group ? ofGroup(group) : "'|V" + layout.byteSize() + "'";
    }

    private static String ofGroup(GroupLayout group) {
        StringJoiner names = new StringJoiner(",", "[", "]");
        StringJoiner formats = new StringJoiner(",", "[", "]");
        StringJoiner offsets = new StringJoiner(",", "[", "]");
        List<MemoryLayout> members = group.memberLayouts();
        long offset = 0;
        for (int i = 0; i < members.size(); i++) {
            MemoryLayout member = members.get(i);
            if (!(member instanceof PaddingLayout)) {
                names.add(quote(member.name().orElse("f" + i)));
                formats.add(of(member));
                offsets.add(Long.toString(offset));
            }
            if (group instanceof StructLayout) {
                offset += member.byteSize();
            }
        }
        return "{'names':" + names + ",'formats':" + formats + ",'offsets':" + offsets + ",'itemsize':"
                + group.byteSize() + "}";
    }

    private static String orderOf(ValueLayout value) {
        if (value.byteSize() == 1) {
            return "|";
        }
        return value.order().equals(ByteOrder.LITTLE_ENDIAN) ? "<" : ">";
    }

    private static String kindOf(Class<?> carrier) {
        return switch (carrier.getName()) {
            case "boolean" -> "b";
            case "char" -> "u";
            case "byte", "short", "int", "long" -> "i";
            case "float", "double" -> "f";
            default ->
                throw new IllegalArgumentException(
                        "a log's elements cannot hold addresses, which mean nothing in another process");
        };
    }

    private static String quote(String name) {
        StringBuilder text = new StringBuilder("'");
        name.codePoints().forEach(c -> {
            if (c >= ' ' && c <= '~' && c != '\'' && c != '\\') {
                text.append((char) c);
            } else {
                text.append("\\U").append(HexFormat.of().toHexDigits(c));
            }
        });
        return text.append('\'').toString();
    }
}
