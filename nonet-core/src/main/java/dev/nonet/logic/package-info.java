/**
 * Explains a puzzle as a person would solve it, and gives hints. Start with {@link
 * dev.nonet.logic.Explainer}.
 */
@NullMarked
package dev.nonet.logic;

import org.jspecify.annotations.NullMarked;
