/**
 * The few primitives to which every rule compiles, and which engines and hints work with. Together,
 * the constraints of a rule and the houses allow exactly the grids that the rule allows. Not API.
 *
 * <p>Their arrays are shared and only read. Masks are those of {@link
 * dev.nonet.puzzle.dimensions.ValueRange}.
 */
@NullMarked
package dev.nonet.puzzle.constraint;

import org.jspecify.annotations.NullMarked;
