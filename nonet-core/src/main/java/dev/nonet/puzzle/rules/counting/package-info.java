/** Rules about how often values occur. Not API. */
@NullMarked
package dev.nonet.puzzle.rules.counting;

import org.jspecify.annotations.NullMarked;
