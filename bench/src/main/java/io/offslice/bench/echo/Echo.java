package io.offslice.bench.echo;

import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.TimedRow;
import io.offslice.bench.workload.Contender;
import java.util.List;

/** A server's loop with no system call in it: take what has arrived, find the whole messages, and send them back. */
public final class Echo {
    private Echo() {}

    public static Area area() {
        Area area = new Area("echo", 512);
        TimedRow copied = area.timed("copied", "Frame and echo a message of about 64 bytes", Wire.MESSAGES)
                .with(Entrant.OFFSLICE, SliceEcho.Copying::new);
        TimedRow viewed = area.timed("viewed", "The same, with each frame in a view that holds it", Wire.MESSAGES)
                .with(Entrant.OFFSLICE, SliceEcho.Viewing::new);
        for (Contender netty : List.of(Contender.NETTY_ADAPTIVE, Contender.NETTY_POOLED)) {
            copied.with(netty.entrant(), () -> new NettyEcho.Copying(netty));
            viewed.with(netty.entrant(), () -> new NettyEcho.Viewing(netty));
        }
        area.target("Framing and echoing 64-byte messages", 1, 1, copied, viewed);
        return area;
    }
}
