package io.offslice.bench.text;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** What stands in for a socket: messages of 32 to 96 bytes, a length first, that arrive in pieces cut anywhere. */
final class Wire {
    static final int MESSAGES = 4096;

    /** Bytes. The size of each side's buffers. */
    static final int BUFFER = 64 << 10;

    /** Bytes. The length, which counts the rest of the message. */
    static final int PREFIX = Integer.BYTES;

    private static final int SHORTEST = 32;
    private static final int LONGEST = 96;

    /** Bytes. From one message to a few full Ethernet frames. */
    private static final int LONGEST_PIECE = 4096;

    private final ByteBuffer incoming = ByteBuffer.allocateDirect(MESSAGES * LONGEST);
    private final ByteBuffer outgoing = ByteBuffer.allocateDirect(MESSAGES * LONGEST);
    private final int[] ends;

    Wire() {
        SplittableRandom random = new SplittableRandom(1);
        incoming.order(LITTLE_ENDIAN);
        for (int i = 0; i < MESSAGES; i++) {
            byte[] body = new byte[random.nextInt(SHORTEST, LONGEST + 1) - PREFIX];
            random.nextBytes(body);
            incoming.putInt(body.length).put(body);
        }
        int total = incoming.position();
        IntStream.Builder cuts = IntStream.builder();
        for (int end = 0; end < total; ) {
            end = Math.min(total, end + random.nextInt(SHORTEST, LONGEST_PIECE + 1));
            cuts.add(end);
        }
        ends = cuts.build().toArray();
    }

    int pieces() {
        return ends.length;
    }

    ByteBuffer piece(int index) {
        return incoming.limit(ends[index]).position(index == 0 ? 0 : ends[index - 1]);
    }

    /** Returns space for exactly so many more bytes of the echo. */
    ByteBuffer space(int bytes) {
        return outgoing.limit(outgoing.position() + bytes);
    }

    /** Returns a digest of the echo, and starts the next. */
    long finish() {
        int end = outgoing.position();
        long digest = end + outgoing.getLong(end / 2) + outgoing.getLong(end - Long.BYTES);
        outgoing.clear();
        return digest;
    }
}
