/** Writes the man page and the shell completion from the commands themselves, during the build. */
@NullMarked
package dev.nonet.dist;

import org.jspecify.annotations.NullMarked;
