package dev.nonet.logic.forcing;

import dev.nonet.logic.evidence.Finder;
import java.util.List;

/**
 * How far a premise is followed.
 *
 * @param changesDigit whether links within a cell count
 * @param dynamic whether eliminations add up, so that new links appear on the way
 * @param helpers what to try, in this order, when nothing more follows
 */
record PropagationRules(boolean changesDigit, boolean dynamic, List<Finder> helpers) {}
