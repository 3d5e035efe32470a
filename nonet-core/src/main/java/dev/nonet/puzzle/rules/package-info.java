/**
 * What each kind of {@link dev.nonet.puzzle.Rule} means, one {@link dev.nonet.puzzle.rules.Kind} a
 * file, all listed in {@link dev.nonet.puzzle.rules.Kinds}. Not API.
 */
@NullMarked
package dev.nonet.puzzle.rules;

import org.jspecify.annotations.NullMarked;
