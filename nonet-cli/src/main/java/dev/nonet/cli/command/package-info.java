/**
 * The commands: each declares its options and its help, checks what the user gave, and starts a
 * job.
 */
@NullMarked
package dev.nonet.cli.command;

import org.jspecify.annotations.NullMarked;
