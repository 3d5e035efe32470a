/** Clause learning, and the engine that turns to it when plain search stalls. Not API. */
@NullMarked
package dev.nonet.engine.learning;

import org.jspecify.annotations.NullMarked;
