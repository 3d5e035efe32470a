/**
 * The work of {@code convert}: writes each puzzle anew, perhaps with fewer clues or as an
 * equivalent.
 */
@NullMarked
package dev.nonet.cli.convert;

import org.jspecify.annotations.NullMarked;
