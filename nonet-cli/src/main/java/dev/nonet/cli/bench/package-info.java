/** Times strategies on the same puzzles, and says which differences exceed the noise. */
@NullMarked
package dev.nonet.cli.bench;

import org.jspecify.annotations.NullMarked;
