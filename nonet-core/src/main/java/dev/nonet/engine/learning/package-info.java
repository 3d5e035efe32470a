/**
 * Solvers for one branch of a search that has stalled, which see it as an exact cover:
 * conflict-driven clause learning (CDCL) and belief propagation. Not API.
 */
@NullMarked
package dev.nonet.engine.learning;

import org.jspecify.annotations.NullMarked;
