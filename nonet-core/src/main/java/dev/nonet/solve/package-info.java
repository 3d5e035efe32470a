/**
 * Solves puzzles, proves them unique and counts their solutions. {@link dev.nonet.solve.Solver}
 * takes any puzzle; {@link dev.nonet.solve.BatchSolver} takes classic 9x9 puzzles by the thousand,
 * and is far faster for each.
 */
@NullMarked
package dev.nonet.solve;

import org.jspecify.annotations.NullMarked;
