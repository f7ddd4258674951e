package io.offslice;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import javax.management.InstanceAlreadyExistsException;
import javax.management.InstanceNotFoundException;
import javax.management.JMException;
import javax.management.ObjectName;

/** The only class that needs {@code java.management}. */
record ArenaBean(SliceArena arena) implements SliceArenaMXBean {
    /** Registers an arena's bean, and returns what unregisters it. */
    static Runnable register(SliceArena arena) {
        String name = arena.name();
        try {
            ObjectName id = new ObjectName(
                    "io.offslice:type=SliceArena,name=" + (name.matches("[\\w .-]+") ? name : ObjectName.quote(name)));
            ManagementFactory.getPlatformMBeanServer().registerMBean(new ArenaBean(arena), id);
            return () -> unregister(id);
        } catch (InstanceAlreadyExistsException e) {
            throw new IllegalStateException("an open arena named " + name + " has an MXBean; choose another name", e);
        } catch (JMException e) {
            throw new IllegalStateException("cannot register the MXBean of arena " + name, e);
        }
    }

    private static void unregister(ObjectName id) {
        try {
            ManagementFactory.getPlatformMBeanServer().unregisterMBean(id);
        } catch (InstanceNotFoundException e) {
            // An operator has unregistered it already, which must not keep the arena from closing.
        } catch (JMException e) {
            throw new IllegalStateException("cannot unregister " + id, e);
        }
    }

    @Override
    public long getLiveBlocks() {
        return arena.stats().liveBlocks();
    }

    @Override
    public long getLiveBytes() {
        return arena.stats().liveBytes();
    }

    @Override
    public long getPeakLiveBytes() {
        return arena.stats().peakLiveBytes();
    }

    @Override
    public long getReservedBytes() {
        return arena.stats().reservedBytes();
    }

    @Override
    public long getPeakReservedBytes() {
        return arena.stats().peakReservedBytes();
    }

    @Override
    public long getLimit() {
        return arena.stats().limit();
    }

    @Override
    public long getBudgetLimit() {
        return arena.budget.limit();
    }

    @Override
    public long getBudgetReservedBytes() {
        return arena.budget.reservedBytes();
    }

    @Override
    public long getAllocations() {
        return arena.stats().allocations();
    }

    @Override
    public long getGrowths() {
        return arena.stats().growths();
    }

    @Override
    public long getBytesMoved() {
        return arena.stats().bytesMoved();
    }

    @Override
    public long getRefusals() {
        return arena.stats().refusals();
    }

    @Override
    public List<String> getSizeClasses() {
        List<String> lines = new ArrayList<>();
        arena.stats().sizeClasses().forEach(each -> lines.add(each.toString()));
        return List.copyOf(lines);
    }
}
