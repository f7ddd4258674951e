package io.offslice.internal.memory;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.LongSlice;
import io.offslice.SliceArena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Native mode when the library is loaded again and again, as by an application server. */
@EnabledOnOs(OS.LINUX)
class ReloadTest {
    private static final long GIB = 1 << 30;

    /** Bytes of addresses that the JVM may take for itself meanwhile: far less than a region. */
    private static final long SLACK = 32 * GIB;

    /** Loaded anew with each copy of the library. */
    public static final class Application {
        private Application() {}

        @SuppressWarnings("MustBeClosedChecker")
        public static MemorySegment run(boolean close) {
            SliceArena arena = SliceArena.ofShared();
            MemorySegment borrowed = LongSlice.of(arena, 42).asSegment();
            if (close) {
                arena.close();
            }
            return borrowed;
        }
    }

    @Test
    void addressesGoWithTheLoaderUnlessAnArenaIsLeftOpen() throws Exception {
        NativeJvm.UNLIMITED.run(ReloadTest.class, "leaveOneOpen");
    }

    static void leaveOneOpen() throws Exception {
        List<ClassLoader> loaders = new ArrayList<>();
        MemorySegment borrowed = deploy(loaders, false);
        long withOne = Proc.virtual();
        WeakReference<ClassLoader> first = new WeakReference<>(loaders.removeFirst());
        collectUntil(() -> first.refersTo(null));
        deploy(loaders, true);
        assertTrue(Proc.virtual() > withOne + SLACK);
        loaders.clear();
        collectUntil(() -> Proc.virtual() < withOne + SLACK);
        assertEquals(42, borrowed.get(JAVA_LONG, 0));
    }

    @Test
    @Tag("long")
    void aHundredReloads() throws Exception {
        NativeJvm.UNLIMITED.run(ReloadTest.class, "reload");
    }

    static void reload() throws Exception {
        long before = Proc.virtual();
        long each = Math.max(256 * GIB, 4 * Linux.machineMemory());
        for (int round = 0; round < 10; round++) {
            List<ClassLoader> loaders = new ArrayList<>();
            while (loaders.size() < 10) {
                deploy(loaders, true);
            }
            assertTrue(Proc.virtual() < before + loaders.size() * each + SLACK);
            loaders.clear();
            collectUntil(() -> Proc.virtual() < before + SLACK);
        }
    }

    private static MemorySegment deploy(List<ClassLoader> loaders, boolean close) throws Exception {
        URL[] path = {locationOf(SliceArena.class), locationOf(ReloadTest.class)};
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            loaders.add(loader);
            return (MemorySegment) loader.loadClass(Application.class.getName())
                    .getMethod("run", boolean.class)
                    .invoke(null, close);
        }
    }

    private static URL locationOf(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }

    private static void collectUntil(BooleanSupplier done) throws InterruptedException {
        for (int i = 0; !done.getAsBoolean(); i++) {
            assertTrue(i < 200, "something holds on to the loader or its region");
            System.gc();
            Thread.sleep(20);
        }
    }
}
