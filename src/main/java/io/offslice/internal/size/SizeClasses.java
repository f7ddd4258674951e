package io.offslice.internal.size;

/** The block sizes of Go's allocator: 67 classes up to 32 KiB, then whole pages. */
public final class SizeClasses {
    public static final int PAGE_SHIFT = 13;
    public static final int PAGE = 1 << PAGE_SHIFT;
    public static final int MAX_SMALL = 32 << 10;

    /** Bytes. Go's {@code maxAlloc} on linux/amd64. */
    public static final long MAX_BLOCK = 1L << 48;

    /** The class of every block above {@link #MAX_SMALL}. */
    public static final int LARGE = 0;

    private static final int[] SIZES = {
        0, 8, 16, 24, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240, 256, 288, 320, 352, 384, 416,
        448, 480, 512, 576, 640, 704, 768, 896, 1024, 1152, 1280, 1408, 1536, 1792, 2048, 2304, 2688, 3072, 3200, 3456,
        4096, 4864, 5376, 6144, 6528, 6784, 6912, 8192, 9472, 9728, 10240, 10880, 12288, 13568, 14336, 16384, 18432,
        19072, 20480, 21760, 24576, 27264, 28672, 32768
    };

    /** The number of classes, {@link #LARGE} included. */
    public static final int COUNT = SIZES.length;

    private static final byte[] CLASS_BY_WORDS = classByWords();

    private SizeClasses() {}

    /** The smallest class that holds {@code bytes}, which is from 1 to {@link #MAX_SMALL}. */
    public static int classOf(long bytes) {
        return CLASS_BY_WORDS[(int) (bytes + 7) >> 3];
    }

    public static int sizeOf(int sizeClass) {
        return SIZES[sizeClass];
    }

    /** The size of the block that holds {@code bytes}, which is from 0 to {@link #MAX_BLOCK}. */
    public static long roundupsize(long bytes) {
        return bytes <= MAX_SMALL ? SIZES[classOf(bytes)] : pagesOf(bytes) << PAGE_SHIFT;
    }

    public static long pagesOf(long bytes) {
        return (bytes + PAGE - 1) >>> PAGE_SHIFT;
    }

    /** The length of a span of this class: the fewest pages that leave at most a sixteenth over. */
    public static int spanPages(int sizeClass) {
        int bytes = PAGE;
        while (bytes % SIZES[sizeClass] > bytes / 16) {
            bytes += PAGE;
        }
        return bytes / PAGE;
    }

    private static byte[] classByWords() {
        byte[] table = new byte[MAX_SMALL / 8 + 1];
        byte sizeClass = 0;
        for (int words = 0; words < table.length; words++) {
            if (SIZES[sizeClass] < words * 8) {
                sizeClass++;
            }
            table[words] = sizeClass;
        }
        return table;
    }
}
