package dev.nonet.print.page;

import dev.nonet.print.draw.Drawing;

/** A drawing with the words above it, either of which may be empty. */
public record Exhibit(Drawing drawing, String title, String level) {}
