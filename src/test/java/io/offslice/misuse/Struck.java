package io.offslice.misuse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.LongMap;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.SliceMap;
import io.offslice.SliceScope;
import io.offslice.SliceTable;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** A small program that meets an Error at each point of each operation in turn. It runs under {@link Overflows}. */
public final class Struck {
    /** Elements: two small classes, whose bins and spans hold few blocks, and a large block. */
    private static final int SMALL = 4;

    private static final int FEW_TO_A_BIN = 2048;
    private static final int LARGE = 5000;

    private final SliceArena arena;
    private final SliceScope scope;
    private final LongSlice a;
    private final LongSlice b;
    private final LongSlice aliasOfB;
    private final LongSlice scoped;
    private final LongSlice scopedNil;
    private final LongSlice large;
    private final List<LongSlice> crowd = new ArrayList<>();
    private final SliceTable<LongSlice> table;
    private final LongMap map;
    private final SliceMap<LongSlice> lists;

    private Struck(boolean shared) {
        arena = shared ? SliceArena.ofShared() : SliceArena.ofConfined();
        scope = arena.newScope();
        a = LongSlice.make(arena, SMALL).fill(1);
        b = LongSlice.make(arena, SMALL).fill(2);
        aliasOfB = b.alias();
        scoped = LongSlice.make(scope, SMALL).fill(3);
        scopedNil = LongSlice.nil(scope);
        large = LongSlice.make(arena, LARGE).fill(4);
        table = SliceTable.nil(arena, a).append(b);
        try (LongSlice row = LongSlice.make(arena, SMALL).fill(5)) {
            table.append(row);
        }
        map = LongMap.make(arena).put(1, 2);
        lists = SliceMap.make(arena, a);
        lists.edit(0, row -> row.append(6)).edit(1, row -> row.assign(b)).edit(2, row -> row.extend(SMALL - 1));
        lists.delete(0);
    }

    private static Map<String, Consumer<Struck>> operations() {
        Map<String, Consumer<Struck>> all = new LinkedHashMap<>();
        all.put("release", s -> s.a.release());
        all.put("release a share", s -> s.b.close());
        all.put("release large", s -> s.large.release());
        all.put("remake", s -> s.a.remake(SMALL));
        all.put("remake in a new chunk", s -> s.scoped.remake(4 * LARGE));
        all.put("first append", s -> s.scopedNil.append(1));
        all.put("grow", s -> s.b.append(1));
        all.put("grow large twice", s -> s.large.append(1).extend(SMALL * 400));
        all.put("append a loan", s -> s.a.appendAll(s.a.asSegment()));
        all.put(
                "outgrow a loan and release",
                s -> s.a.appendAll(s.a.asSegment()).release());
        all.put("pin", s -> s.scoped.pin().close());
        all.put("discard the front", s -> s.a.discardFront(SMALL - 1));
        all.put("insert itself", s -> s.a.insertAll(1, s.a));
        all.put("shrink", s -> s.large.reslice(0, SMALL).shrink());
        all.put("assign", s -> s.a.assign(s.b, 1));
        all.put("view", s -> s.scopedNil.view(s.a, 1, 2));
        all.put("move", s -> s.scoped.moveFrom(s.a));
        all.put("move to nil", s -> s.scopedNil.moveFrom(s.a));
        all.put("swap", s -> s.scopedNil.swap(s.b));
        all.put("wrap a loan", s -> s.crowd.add(LongSlice.wrap(s.scope, s.a.asSegment())));
        all.put("unwrap", s -> LongSlice.wrap(s.arena, s.a.asSegment()).close());
        all.put("adopt and keep", s -> s.scope.keep(s.scope.adopt(s.a)));
        all.put("release a scope", s -> s.scope.release());
        all.put("overflow a bin", s -> {
            for (int i = 0; i < 5; i++) {
                s.crowd.add(LongSlice.make(s.arena, FEW_TO_A_BIN));
            }
            s.crowd.forEach(LongSlice::release);
        });
        all.put("trim", s -> s.large.release().arena().trim());
        all.put("table: take", s -> s.table.take(1, s.a));
        all.put("table: put", s -> s.table.put(1, s.scoped));
        all.put("table: set", s -> s.table.set(1, s.a));
        all.put("table: view", s -> s.table.view(1, s.scoped));
        all.put("table: insert", s -> s.table.insert(0, s.a).insert(2, s.a));
        all.put("table: swap", s -> s.table.swap(0, 1));
        all.put("table: delete", s -> s.table.delete(0, 1).shrink());
        all.put("table: release", s -> s.table.release());
        all.put("table: append twice", s -> {
            LongSlice.appendTo(s.table, 1, 7);
            LongSlice.appendTo(s.table, 1, 8);
        });
        all.put("table: append to a large row", s -> LongSlice.appendTo(s.table.put(0, s.large), 0, 7));
        all.put("table: edit", s -> s.table.edit(0, row -> row.append(7)));
        all.put("lists: append to a shared row", s -> LongSlice.appendTo(s.lists, 1, 7));
        all.put("lists: add keys", s -> {
            LongSlice.appendTo(s.lists, 3, 7);
            s.lists.edit(4, row -> row.append(7));
        });
        all.put("lists: traverse and delete", s -> s.lists.forEach((key, _) -> s.lists.delete(key)));
        all.put("lists: shrink", s -> s.lists.shrink());
        all.put("lists: release", s -> s.lists.release());
        all.put("map: release", s -> s.map.release());
        all.put("map: shrink", s -> s.map.clear().shrink());
        return all;
    }

    /** Returns how many Errors it met. */
    public static int run(boolean shared) {
        int[] errors = {0};
        operations().forEach((name, operation) -> {
            // First with no Error, so that none strikes while a class is being initialised.
            new Struck(shared).survives(operation, -1, false);
            for (int point = 0; ; point++) {
                try {
                    if (!new Struck(shared).survives(operation, point, false)) {
                        break;
                    }
                    new Struck(shared).survives(operation, point, true);
                    errors[0]++;
                } catch (RuntimeException | AssertionError e) {
                    throw new AssertionError(name + ", point " + point, e);
                }
            }
        });
        return errors[0];
    }

    private boolean survives(Consumer<Struck> operation, int point, boolean andAfter) {
        try (arena) {
            boolean struck = Overflows.strike(point, andAfter, () -> operation.accept(this));
            List<LongSlice> holders = new ArrayList<>(crowd);
            for (LongSlice slice : List.of(a, b, aliasOfB, scoped, scopedNil, large)) {
                if (!slice.toString().equals("[closed]")) {
                    holders.add(slice);
                }
            }
            for (long row = 0; row < table.len(); row++) {
                holders.add(table.get(row));
            }
            lists.forEach((_, row) -> holders.add(row.alias()));
            checkNoBlockIsHandedOutAgain(holders);
            lists.close();
            table.close();
            map.close();
            // A count that is too low shows once the other holders have gone.
            while (!holders.isEmpty()) {
                holders.removeLast().close();
                checkNoBlockIsHandedOutAgain(holders);
            }
            scope.release();
            arena.trim();
            return struck;
        }
    }

    private void checkNoBlockIsHandedOutAgain(List<LongSlice> holders) {
        List<MemorySegment> held = holders.stream().map(LongSlice::asSegment).toList();
        List<LongSlice> made = new ArrayList<>();
        Set<Long> addresses = new HashSet<>();
        for (int len : new int[] {SMALL, 2 * SMALL, 4 * SMALL, FEW_TO_A_BIN, LARGE}) {
            for (int i = 0; i < (len == LARGE ? 1 : len == FEW_TO_A_BIN && crowd.isEmpty() ? 0 : 6); i++) {
                LongSlice fresh = LongSlice.make(arena, len);
                MemorySegment memory = fresh.asSegment();
                made.add(fresh);
                assertTrue(addresses.add(memory.address()), "one block was handed out twice");
                assertEquals(
                        0,
                        held.stream()
                                .filter(each -> each.byteSize() > 0
                                        && each.asOverlappingSlice(memory).isPresent())
                                .count(),
                        "a held block was handed out");
            }
        }
        made.forEach(LongSlice::close);
    }
}
