/**
 * Franken, mutant and Kraken fish. Each finder supposes a candidate, strikes out the places that it
 * excludes, and has {@link dev.nonet.logic.fish.FishSearch} look among the rest for houses that
 * need a digit more often than they can get it.
 */
@NullMarked
package dev.nonet.logic.fish;

import org.jspecify.annotations.NullMarked;
