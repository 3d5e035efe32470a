package dev.nonet.print.page;

import dev.nonet.print.draw.Scene;

/** A drawing with the words above it, either of which may be empty. */
public record TitledScene(Scene scene, String title, String level) {}
