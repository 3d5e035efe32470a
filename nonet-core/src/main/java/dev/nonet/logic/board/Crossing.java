package dev.nonet.logic.board;

/**
 * Two houses that share two or more cells, such as a box and a row through it.
 *
 * @param baseSlots the shared cells, as slots of the base
 * @param coverSlots the same cells, as slots of the cover
 */
public record Crossing(int base, int cover, long baseSlots, long coverSlots) {}
