/**
 * The contract that all engines share: an {@link dev.nonet.engine.Engine} reports the solutions of
 * a puzzle to a {@link dev.nonet.engine.SearchRun}, which tells it when to stop. Not API.
 */
@NullMarked
package dev.nonet.engine;

import org.jspecify.annotations.NullMarked;
