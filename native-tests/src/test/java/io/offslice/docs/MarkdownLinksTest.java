package io.offslice.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.harness.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every relative link in the Markdown files names a file that exists, and every anchor names one of its headings. */
class MarkdownLinksTest {
    private static final Pattern FENCED = Pattern.compile("(?ms)^ *```.*?^ *```");
    private static final Pattern CODE = Pattern.compile("`[^`]*`");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ +(.+)$");

    /** The path and the anchor of a link or image that has no scheme. */
    private static final Pattern LINK = Pattern.compile("]\\((?![a-z]+:)([^)#]*)(?:#([^)]*))?\\)");

    @Test
    void everyLinkResolves() throws IOException {
        List<Path> pages = pages(Checkout.ROOT);
        assertTrue(pages.contains(Checkout.ROOT.resolve("docs/tutorial.md")), pages::toString);
        List<String> broken = new ArrayList<>();
        for (Path page : pages) {
            brokenLinks(page).forEach(link -> broken.add(Checkout.ROOT.relativize(page) + ": " + link));
        }
        assertEquals(List.of(), broken);
    }

    @Test
    void aMissingFileOrHeadingIsFound(@TempDir Path directory) throws IOException {
        Files.writeString(directory.resolve("other.md"), "# After an `Error`\n## Twice\n## Twice\n```\n# Code\n```\n");
        Path page = Files.writeString(directory.resolve("page.md"), """
                # Top, left
                [a](other.md) [b](other.md#after-an-error) [c](other.md#twice-1) [d](#top-left) [e](https://example.org)
                `f[i](code)` ![g](gone.svg) [h](other.md#code) [i](#twice)
                """);
        assertEquals(List.of("](gone.svg)", "](other.md#code)", "](#twice)"), brokenLinks(page));
    }

    /** Leaves out hidden directories and build output. */
    private static List<Path> pages(Path directory) throws IOException {
        List<Path> pages = new ArrayList<>();
        try (var entries = Files.newDirectoryStream(directory)) {
            for (Path entry : entries) {
                String name = entry.getFileName().toString();
                if (name.endsWith(".md")) {
                    pages.add(entry);
                } else if (Files.isDirectory(entry) && !name.startsWith(".") && !name.equals("target")) {
                    pages.addAll(pages(entry));
                }
            }
        }
        return pages;
    }

    private static List<String> brokenLinks(Path page) throws IOException {
        List<String> broken = new ArrayList<>();
        Matcher link = LINK.matcher(CODE.matcher(prose(page)).replaceAll(""));
        while (link.find()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            String anchor = link.group(2);
            if (!Files.exists(target) || (anchor != null && !anchors(target).contains(anchor))) {
                broken.add(link.group());
            }
        }
        return broken;
    }

    /** As GitHub makes them: lower case, no punctuation, hyphens for spaces, and a number after a repeated one. */
    private static Set<String> anchors(Path page) throws IOException {
        Set<String> anchors = new HashSet<>();
        Matcher heading = HEADING.matcher(prose(page));
        while (heading.find()) {
            String name = heading.group(1)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                    .replace(' ', '-');
            String anchor = name;
            for (int repeat = 1; !anchors.add(anchor); repeat++) {
                anchor = name + "-" + repeat;
            }
        }
        return anchors;
    }

    private static String prose(Path page) throws IOException {
        return FENCED.matcher(Files.readString(page)).replaceAll("");
    }
}
