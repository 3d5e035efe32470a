package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.Rule;

/** No value stands twice in the cells, each of which is listed once. */
public record Distinct(Rule rule, int[] cells) implements Constraint {}
