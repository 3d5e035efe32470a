/** Depth-first search with propagation, for any size and any houses. Not API. */
@NullMarked
package dev.nonet.engine.search;

import org.jspecify.annotations.NullMarked;
