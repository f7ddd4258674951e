package io.offslice;

import io.offslice.internal.arena.Finding;
import io.offslice.internal.arena.Site;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Checked mode's list of the headers and maps that hold memory, and its report.
 *
 * @param <H> the type of a holder
 */
final class Leaks<H> {
    /** How many findings a report spells out. */
    private static final int LISTED = 20;

    private final Map<H, Site> holders = new LinkedHashMap<>();
    private final Function<H, String> describe;
    private boolean reported;

    Leaks(Function<H, String> describe) {
        this.describe = describe;
    }

    /** A header that goes from block to block keeps its first site. */
    synchronized void add(H holder) {
        if (!holders.containsKey(holder)) {
            holders.put(holder, new Site("made"));
        }
    }

    synchronized void remove(H holder) {
        holders.remove(holder);
    }

    /** Throws a description of the given findings and the leaks, if there are any, the first time it is called. */
    synchronized void report(String arena, List<Finding> staleWrites, List<Finding> openFiles) {
        if (reported) {
            return;
        }
        reported = true;
        List<Finding> findings = new ArrayList<>(staleWrites);
        findings.addAll(openFiles);
        holders.forEach((holder, site) -> findings.add(new Finding("leaked " + describe.apply(holder), List.of(site))));
        holders.clear();
        if (findings.isEmpty()) {
            return;
        }
        List<Finding> listed = findings.subList(0, Math.min(findings.size(), LISTED));
        StringBuilder text = new StringBuilder("checked arena " + arena + " found " + staleWrites.size()
                + " stale writes and " + (findings.size() - staleWrites.size()) + " leaks");
        text.append(findings.size() > LISTED ? "; the first " + LISTED + ":" : ":");
        listed.forEach(finding -> text.append("\n  ").append(finding));
        IllegalStateException report = new IllegalStateException(text.toString());
        listed.forEach(finding -> finding.sites().forEach(report::addSuppressed));
        throw report;
    }
}
