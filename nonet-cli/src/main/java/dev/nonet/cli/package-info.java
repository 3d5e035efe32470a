/** The entry point: reads the command line, and runs a command or shows its help. */
@NullMarked
package dev.nonet.cli;

import org.jspecify.annotations.NullMarked;
