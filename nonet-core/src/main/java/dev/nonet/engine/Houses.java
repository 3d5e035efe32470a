package dev.nonet.engine;

import dev.nonet.puzzle.Layout;

/** Carries a layout to the generator's drafts, which take their houses from the model. */
public record Houses(Layout layout) {}
