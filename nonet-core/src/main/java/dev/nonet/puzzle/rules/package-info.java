/**
 * The entry to the rules. {@code RuleTypes} lists every type, {@code RuleSyntax} reads and writes a
 * rule as a line of text, and {@code RuleWording} puts it in words. The subpackage {@code type} is
 * the framework, and each other one is a family of types. Not API.
 */
@NullMarked
package dev.nonet.puzzle.rules;

import org.jspecify.annotations.NullMarked;
