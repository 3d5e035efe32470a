/** Gives each technique its finder, and runs the finders to choose a step. Not API. */
@NullMarked
package dev.nonet.logic.search;

import org.jspecify.annotations.NullMarked;
