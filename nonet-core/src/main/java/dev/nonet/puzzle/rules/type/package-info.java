/**
 * The framework in which a {@link dev.nonet.puzzle.rules.type.RuleType} is written. It knows no
 * particular rule.
 */
@NullMarked
package dev.nonet.puzzle.rules.type;

import org.jspecify.annotations.NullMarked;
