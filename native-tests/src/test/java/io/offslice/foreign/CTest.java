package io.offslice.foreign;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.LongSlice;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CTest extends PeerContract {
    private static Peer peer;

    @BeforeAll
    static void build(@TempDir Path directory) throws IOException, InterruptedException {
        peer = Peer.ofC(directory);
    }

    @Override
    Peer peer() {
        return peer;
    }

    /** The array is static, so freeing it would abort the process. */
    @Test
    void aWrappedArrayIsSharedWithCUntilTheSliceGrows() throws Throwable {
        LongSlice primes = LongSlice.wrap(arena, peer.variable("primes", 4 * Long.BYTES));
        assertEquals("[7 2 5 3]", primes.toString());
        primes.sort();
        assertEquals(2, peer.call("Prime", 0L));
        assertEquals(17, peer.call("Sum", primes));
        assertEquals(0, arena.stats().liveBlocks());

        primes.append(11).set(0, -2);
        assertEquals("[-2 3 5 7 11]", primes.toString());
        assertEquals(1, arena.stats().liveBlocks());
        arena.close();
        assertEquals(2, peer.call("Prime", 0L));
    }
}
