package io.offslice.bench.workload;

import io.netty.buffer.ByteBufAllocator;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Objects;

/**
 * Gives each of Netty's allocators a copy of a class. The JIT keeps a profile for each method, and a loop that had seen
 * the buffers of both would be slower than it is for a user of either.
 */
final class Copies {
    private Copies() {}

    /** Defines a class anew, and calls its only constructor with a contender's allocator. */
    static Object forNetty(Class<?> type, Contender contender) {
        ByteBufAllocator allocator = NettyAllocators.of(contender);
        try (InputStream in = Objects.requireNonNull(type.getResourceAsStream(type.getSimpleName() + ".class"))) {
            return MethodHandles.lookup()
                    .defineHiddenClass(in.readAllBytes(), true)
                    .lookupClass()
                    .getDeclaredConstructor(ByteBufAllocator.class)
                    .newInstance(allocator);
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError("cannot copy " + type, e);
        }
    }
}
