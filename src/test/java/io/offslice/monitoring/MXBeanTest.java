package io.offslice.monitoring;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.offslice.ArenaLimitException;
import io.offslice.LongSlice;
import io.offslice.MemoryBudget;
import io.offslice.SliceArena;
import io.offslice.SliceArenaMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import javax.management.JMException;
import javax.management.JMX;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MXBeanTest {
    private final MBeanServer server = ManagementFactory.getPlatformMBeanServer();

    @Test
    void everyAttributeReadsFromAnotherThread() throws JMException {
        try (SliceArena arena = SliceArena.builder()
                        .name("orders")
                        .jmx()
                        .limit(1 << 20)
                        .budget(MemoryBudget.of(1 << 30))
                        .reserve(1 << 16)
                        .build();
                LongSlice slice = LongSlice.make(arena, 1 << 16)) {
            slice.remake(1).append(2).append(3).append(4).append(5);
            for (int i = 0; i < 2; i++) {
                assertThrows(ArenaLimitException.class, () -> slice.grow(1 << 20));
            }
            arena.trim();

            ObjectName id = id("orders");
            Map<String, Object> values = new TreeMap<>();
            for (MBeanAttributeInfo attribute : server.getMBeanInfo(id).getAttributes()) {
                Object value = CompletableFuture.supplyAsync(() -> read(id, attribute.getName()))
                        .join();
                values.put(attribute.getName(), value instanceof String[] rows ? rows.length : value);
            }
            assertEquals(
                    "{Allocations=5, BudgetLimit=1073741824, BudgetReservedBytes=65536,"
                            + " BytesMoved=56, Growths=3, Limit=1048576, LiveBlocks=1, LiveBytes=64,"
                            + " PeakLiveBytes=524296, PeakReservedBytes=589824, Refusals=2, ReservedBytes=65536,"
                            + " SizeClasses=5}",
                    values.toString());
            assertEquals(
                    List.of(
                            "64 B: live 1 blocks, 64 of 8192 bytes; 1 allocations",
                            "large: live 0 blocks, 0 of 0 bytes; 1 allocations"),
                    JMX.newMXBeanProxy(server, id, SliceArenaMXBean.class)
                            .getSizeClasses()
                            .subList(3, 5));
        }
        assertEquals(Set.of(), beans());
    }

    @Test
    void anArenaHasNoBeanUnlessAsked() throws JMException {
        try (SliceArena arena = SliceArena.ofShared()) {
            assertFalse(server.isRegistered(id(arena.name())));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a,type=b", "a:b", "*", "what?", "\"", "back\\slash", "two\nlines", "größe", "行情"})
    void anOddNameIsQuoted(String name) throws JMException {
        try (SliceArena arena = SliceArena.builder().name(name).jmx().build()) {
            assertEquals(Set.of(id(ObjectName.quote(arena.name()))), beans());
        }
        assertEquals(Set.of(), beans());
    }

    @Test
    void aNameServesOneOpenArenaAtATime() throws JMException {
        SliceArena.Builder options = SliceArena.builder().name("feed A_1.x-y").jmx();
        SliceArena first = options.limit(1).build();
        assertEquals(
                "an open arena named feed A_1.x-y has an MXBean; choose another name",
                assertThrows(IllegalStateException.class, options.limit(2)::build)
                        .getMessage());
        assertEquals(1L, read(id(first.name()), "Limit"));
        first.close();
        try (SliceArena second = options.build()) {
            first.close();
            assertEquals(2L, read(id(second.name()), "Limit"));
        }
    }

    @Test
    void anArenaClosesThoughAnOperatorRemovedItsBean() throws JMException {
        SliceArena arena = SliceArena.builder().jmx().reserve(8192).build();
        server.unregisterMBean(id(arena.name()));
        arena.close();
        assertEquals(0, arena.stats().reservedBytes());
    }

    @Test
    void aCloseThatReportsALeakStillUnregisters() throws JMException {
        SliceArena arena = SliceArena.builder().jmx().checked().build();
        LongSlice.nil(arena).append(1);
        assertThrows(IllegalStateException.class, arena::close);
        assertEquals(Set.of(), beans());
    }

    private Object read(ObjectName id, String attribute) {
        try {
            return server.getAttribute(id, attribute);
        } catch (JMException e) {
            throw new AssertionError(attribute, e);
        }
    }

    private Set<ObjectName> beans() throws JMException {
        return server.queryNames(new ObjectName("io.offslice:*"), null);
    }

    private static ObjectName id(String name) throws JMException {
        return new ObjectName("io.offslice:type=SliceArena,name=" + name);
    }
}
