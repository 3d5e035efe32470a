/**
 * The engine for classic 9x9 puzzles, which spends one bit of each machine word on each puzzle.
 * {@link dev.nonet.engine.sliced.SlicedEngine} feeds lanes and collects their answers; the logic is
 * in kernels that the module nonet-circuits generates. Not API.
 */
@NullMarked
package dev.nonet.engine.sliced;

import org.jspecify.annotations.NullMarked;
