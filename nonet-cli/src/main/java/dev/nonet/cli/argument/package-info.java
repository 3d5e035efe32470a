/**
 * The syntax of a command line, and its help. Only the help loads picocli, whose own parser would
 * double the time of a short run.
 */
@NullMarked
package dev.nonet.cli.argument;

import org.jspecify.annotations.NullMarked;
