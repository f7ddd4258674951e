package io.offslice.bench.echo;

import static io.offslice.bench.echo.Wire.PREFIX;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.bench.plan.Work;

/** The loop on slices, in an arena confined to the loop's thread. */
abstract class SliceEcho implements Work {
    final SliceArena arena = SliceArena.ofConfined();
    final ByteSlice in = ByteSlice.make(arena, 0, Wire.BUFFER);
    final ByteSlice out = ByteSlice.make(arena, 0, Wire.BUFFER);
    private final Wire wire = new Wire();

    /** Moves the whole messages of {@link #in} to {@link #out}. */
    abstract void echo();

    @Override
    public long run() {
        for (int i = 0; i < wire.pieces(); i++) {
            in.appendAll(wire.piece(i));
            echo();
            out.copyTo(wire.room((int) out.len()));
            out.reslice(0, 0);
        }
        return wire.finish();
    }

    @Override
    public void close() {
        arena.close();
    }

    static final class Copying extends SliceEcho {
        @Override
        void echo() {
            long at = 0;
            for (long end; at + PREFIX <= in.len() && (end = at + PREFIX + in.getInt(at)) <= in.len(); at = end) {
                out.appendRange(in, at, end);
            }
            in.discardFront(at);
        }
    }

    static final class Viewing extends SliceEcho {
        private final ByteSlice frame = ByteSlice.nil(arena);

        @Override
        void echo() {
            for (long end; PREFIX <= in.len() && (end = PREFIX + (long) in.getInt(0)) <= in.len(); ) {
                frame.view(in, 0, end);
                in.discardFront(end);
                out.appendAll(frame);
            }
            frame.release();
            // With the last frame gone, this wins back the capacity.
            in.discardFront(0);
        }
    }
}
