package io.offslice.internal.log;

import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.PaddingLayout;
import java.lang.foreign.SequenceLayout;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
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
                names.add(quote(nameOf(member, i)));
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

    /** Throws {@link IllegalArgumentException} if two members of a group have one name, which numpy rejects. */
    static void checkNames(MemoryLayout layout) {
        if (layout instanceof SequenceLayout array) {
            checkNames(array.elementLayout());
        } else if (layout instanceof GroupLayout group) {
            Set<String> names = new HashSet<>();
            List<MemoryLayout> members = group.memberLayouts();
            for (int i = 0; i < members.size(); i++) {
                MemoryLayout member = members.get(i);
                if (!(member instanceof PaddingLayout) && !names.add(nameOf(member, i))) {
                    throw new IllegalArgumentException("a log's elements cannot have two members named "
                            + quote(nameOf(member, i)) + "; a member with no name is called f and its index");
                }
                checkNames(member);
            }
        }
    }

    private static String nameOf(MemoryLayout member, int index) {
        return member.name().orElse("f" + index);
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
