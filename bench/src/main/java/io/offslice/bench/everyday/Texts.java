package io.offslice.bench.everyday;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.offslice.ByteSlice;
import io.offslice.Strconv;
import io.offslice.bench.harness.Initializer;
import io.offslice.bench.harness.NettyAllocators;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;

/** Writes and reads short strings in UTF-8, and parses prices. */
public abstract class Texts extends Everyday {
    /** Words, and as many prices. A power of two. */
    private static final int COUNT = 1024;

    /** Words that an operation appends. */
    private static final int WORDS = 8;

    private static final String SENTENCE = "the quick brown fox jumps over it";

    private final SplittableRandom random = new SplittableRandom(1);
    final String[] words = random.ints(COUNT, 4, 32)
            .mapToObj(length -> SENTENCE.substring(0, length))
            .toArray(String[]::new);
    final String[] prices = random.ints(COUNT, 0, 10_000_000)
            .mapToObj(cents -> String.valueOf(cents / 100.0))
            .toArray(String[]::new);
    final int[] wordStarts = starts(words);
    final int[] priceStarts = starts(prices);
    private int item;

    /** Returns where each string starts, and the last one ends, when they are joined. */
    private static int[] starts(String[] strings) {
        int[] starts = new int[strings.length + 1];
        for (int i = 0; i < strings.length; i++) {
            starts[i + 1] = starts[i] + strings[i].length();
        }
        return starts;
    }

    final int nextItem() {
        return item++ & (COUNT - 1);
    }

    final long digest(String text) {
        sink.consume(text);
        return text.length();
    }

    public static class Offslice extends Texts {
        private final ByteSlice text = ByteSlice.nil(arena()).appendUtf8(String.join("", words));
        private final ByteSlice numbers = ByteSlice.nil(arena()).appendUtf8(String.join("", prices));
        private final ByteSlice out = ByteSlice.make(arena(), 0, (long) WORDS * SENTENCE.length());

        @Benchmark
        public long putText() {
            out.reslice(0, 0);
            for (int i = 0; i < WORDS; i++) {
                out.appendUtf8(words[nextItem()]);
            }
            return out.len();
        }

        @Benchmark
        public long getText() {
            int word = nextItem();
            return digest(text.getUtf8(wordStarts[word], wordStarts[word + 1]));
        }

        @Benchmark
        public long parsePrice() {
            int price = nextItem();
            return Double.doubleToRawLongBits(Strconv.parseDouble(numbers, priceStarts[price], priceStarts[price + 1]));
        }
    }

    public static class Netty extends Texts {
        private ByteBuf text;
        private ByteBuf out;

        @Initializer
        @Override
        protected void open() {
            text = NettyAllocators.longLived(impl, wordStarts[COUNT]);
            text.writeCharSequence(String.join("", words), StandardCharsets.UTF_8);
            out = NettyAllocators.longLived(impl, WORDS * ByteBufUtil.utf8MaxBytes(SENTENCE));
        }

        @Benchmark
        public long putText() {
            out.clear();
            for (int i = 0; i < WORDS; i++) {
                ByteBufUtil.writeUtf8(out, words[nextItem()]);
            }
            return out.writerIndex();
        }

        @Benchmark
        public long getText() {
            int word = nextItem();
            return digest(
                    text.toString(wordStarts[word], wordStarts[word + 1] - wordStarts[word], StandardCharsets.UTF_8));
        }
    }

    public static class Jdk extends Texts {
        @Benchmark
        public long parsePrice() {
            return Double.doubleToRawLongBits(Double.parseDouble(prices[nextItem()]));
        }
    }
}
