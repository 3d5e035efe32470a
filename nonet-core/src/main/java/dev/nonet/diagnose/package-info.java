/**
 * Says what is wrong with a puzzle and what would mend it, and which clues it could do without.
 * Start with {@link dev.nonet.diagnose.Diagnoser}.
 */
@NullMarked
package dev.nonet.diagnose;

import org.jspecify.annotations.NullMarked;
