package io.offslice.internal.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/**
 * The writer's note of itself in the header. It keeps other writers out when other code in its process has dropped the
 * lock, as a backup does by closing the file.
 *
 * <p>A claim holds only for as long as that very process has that very file open. So none needs clearing after a crash
 * or a reboot, or in a copy of the file.
 *
 * @param pid the writer's process id, or 0 for no claim
 * @param token a hash of what tells that process from others of its id, and the file from its copies
 */
record Claim(long pid, long token) {
    /** Where a process's start time is among the fields of its {@code stat} that follow its name. */
    private static final int START_TIME = 19;

    static Claim none() {
        return new Claim(0, 0);
    }

    /** This process's claim to a file. */
    static Claim own(Object key) {
        try {
            // A container may see the /proc of its host, in which it has another id.
            long pid = Platform.LINUX
                    ? Long.parseLong(
                            Files.readSymbolicLink(Path.of("/proc/self")).toString())
                    : ProcessHandle.current().pid();
            return of(pid, key);
        } catch (IOException noProc) {
            return none();
        }
    }

    /** Whether this is the claim of a process that is at work on a file. */
    boolean holds(Object key) {
        try {
            return pid > 0 && equals(of(pid, key)) && (!Platform.LINUX || isOpenToWrite(key));
        } catch (IOException processHasGone) {
            return false;
        }
    }

    /** A backup with the claim in it may be restored to the same inode, when its writer has closed but lives on. */
    private boolean isOpenToWrite(Object key) throws IOException {
        try {
            for (Path link : FileNames.linksTo(key, Long.toString(pid))) {
                if (Files.getPosixFilePermissions(link, NOFOLLOW_LINKS).contains(OWNER_WRITE)) {
                    return true;
                }
            }
            return false;
        } catch (AccessDeniedException anotherUsers) {
            return true;
        }
    }

    private static Claim of(long pid, Object key) throws IOException {
        String start = Platform.LINUX ? startOnLinux(pid) : startElsewhere(pid);
        long token = 0;
        for (byte each : (start + key).getBytes(ISO_8859_1)) {
            token = RunningSum.mix(token + each);
        }
        return start.isEmpty() ? none() : new Claim(pid, token);
    }

    /**
     * The boot and the tick at which a process started, or nothing if it has ended. {@link ProcessHandle} will not do:
     * its times move when the clock is set, and it calls a process alive until its parent has reaped it.
     */
    private static String startOnLinux(long pid) throws IOException {
        String stat = Files.readString(Path.of("/proc/" + pid + "/stat"), ISO_8859_1);
        String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1);
        if (fields.length <= START_TIME || fields[0].equals("Z") || fields[0].equals("X")) {
            return "";
        }
        return Files.readString(Path.of("/proc/sys/kernel/random/boot_id")) + fields[START_TIME];
    }

    private static String startElsewhere(long pid) {
        Optional<ProcessHandle> process = ProcessHandle.of(pid);
        Optional<Instant> start = process.isPresent() ? process.get().info().startInstant() : Optional.empty();
        return start.isPresent() ? start.get().toString() : "";
    }
}
