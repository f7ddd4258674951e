package io.offslice.internal.arena;

import java.util.List;

/** A mistake that checked mode found, and the places that bear on it. */
public record Finding(String what, List<Site> sites) {
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(what);
        sites.forEach(site -> text.append(", ").append(site.getMessage()));
        return text.toString();
    }
}
