/**
 * The way in to the rules: {@link dev.nonet.puzzle.rules.RuleTypes} lists every type, {@link
 * dev.nonet.puzzle.rules.RuleSyntax} reads and writes a rule as text, and {@link
 * dev.nonet.puzzle.rules.Compilation} turns rules into constraints. The subpackage {@code type} is
 * the framework, and each other one a family of types. Not API.
 */
@NullMarked
package dev.nonet.puzzle.rules;

import org.jspecify.annotations.NullMarked;
