/** Rules that a setter defines, or makes of other rules. Not API. */
@NullMarked
package dev.nonet.puzzle.rules.custom;

import org.jspecify.annotations.NullMarked;
