package io.offslice.stress.fuzz;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.journal.Journal;
import io.offslice.journal.JournalReader;
import io.offslice.journal.UnreadableMessageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Damages the files of a journal whose second half is unforced. Each message that a reader gives must be right, and it
 * may leave out no forced message without reporting it. A writer must refuse the journal, or go on after all that is forced.
 */
public final class JournalFrames {
    private static final int FORCED = 60;
    private static final int MESSAGES = 120;
    private static final int SEGMENT = 4096;

    private static final SliceArena ARENA = SliceArena.ofConfined();
    private static final Path DIRECTORY;

    /** The segments in order, and then the head. */
    private static final List<Path> FILES;

    private static final List<byte[]> SOUND = new ArrayList<>();

    static {
        try {
            DIRECTORY = Files.createTempDirectory("offslice-fuzz");
            DIRECTORY.toFile().deleteOnExit();
            try (Journal journal = builder().open(ARENA)) {
                for (int i = 0; i < MESSAGES; i++) {
                    try (ByteSlice message = ByteSlice.of(ARENA, messageAt(i))) {
                        journal.append(i, message);
                    }
                    if (i + 1 == FORCED) {
                        journal.force();
                    }
                }
                try (Stream<Path> files = Files.list(DIRECTORY)) {
                    FILES = files.peek(file -> file.toFile().deleteOnExit())
                            .filter(file -> !file.endsWith("journal.lock"))
                            .sorted()
                            .toList();
                }
                for (Path file : FILES) {
                    SOUND.add(Files.readAllBytes(file));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private JournalFrames() {}

    /** Its executor drops every task, so that a roll forces nothing. */
    private static Journal.Builder builder() {
        return Journal.builder(DIRECTORY).segmentBytes(SEGMENT).background(task -> {});
    }

    private static byte[] messageAt(long sequence) {
        byte[] message = new byte[(int) (sequence * 7 % 90)];
        Arrays.fill(message, (byte) sequence);
        return message;
    }

    /**
     * Jazzer's entry. Each four bytes are an edit: a file, a position in it, and the byte to put there. The greatest
     * values of the first byte cut the file at that position instead.
     */
    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        List<byte[]> files = new ArrayList<>(SOUND.stream().map(byte[]::clone).toList());
        for (ByteBuffer edits = ByteBuffer.wrap(input); edits.remaining() >= 4; ) {
            int choice = Byte.toUnsignedInt(edits.get());
            int position = edits.getChar();
            byte value = edits.get();
            byte[] file = files.get(choice % files.size());
            if (file.length > 0 && choice >= 256 - files.size()) {
                files.set(choice % files.size(), Arrays.copyOf(file, position % file.length));
            } else if (file.length > 0) {
                file[position % file.length] = value;
            }
        }
        for (int i = 0; i < files.size(); i++) {
            Files.write(FILES.get(i), files.get(i));
        }
        try {
            read(input.length);
            try (Journal journal = builder().open(ARENA)) {
                check(FORCED <= journal.nextSequence() && journal.nextSequence() <= MESSAGES, "the writer's end");
            }
        } catch (FileSystemException refused) {
            check(String.valueOf(refused.getFile()).startsWith(DIRECTORY.toString()), "the file of " + refused);
        }
    }

    private static void read(long time) throws IOException {
        try (JournalReader reader = Journal.openReader(DIRECTORY, ARENA);
                ByteSlice view = ByteSlice.nil(ARENA)) {
            long end = Math.min(reader.nextSequence(), MESSAGES + 1);
            check(end >= FORCED, "the reader's end");
            for (long sequence = 0; sequence < end; ) {
                try {
                    reader.seek(sequence);
                    for (; sequence < end; sequence++) {
                        checkNext(reader, view, sequence);
                    }
                } catch (UnreadableMessageException e) {
                    check(e.sequence() == sequence && e.resumeAt() >= sequence, "the report " + e);
                    sequence = Math.max(sequence + 1, e.resumeAt());
                }
            }
            try {
                reader.seekTime(time % FORCED);
                checkNext(reader, view, time % FORCED);
            } catch (UnreadableMessageException e) {
                check(e.sequence() <= time % FORCED, "the report " + e);
            }
        }
    }

    private static void checkNext(JournalReader reader, ByteSlice view, long sequence) throws IOException {
        check(
                reader.next(view)
                        && reader.sequence() == sequence
                        && reader.time() == sequence
                        && Arrays.equals(view.toArray(), messageAt(sequence)),
                "message " + sequence);
    }

    private static void check(boolean isRight, String what) {
        if (!isRight) {
            throw new AssertionError(what + " is wrong");
        }
    }
}
