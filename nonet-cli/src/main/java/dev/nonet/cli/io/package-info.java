/**
 * The command line's dealings with the operating system: inputs, the output file, messages, the
 * terminal and exit statuses.
 */
@NullMarked
package dev.nonet.cli.io;

import org.jspecify.annotations.NullMarked;
