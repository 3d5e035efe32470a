/**
 * The work of each command: turns records into answers, and puts those on the pages of the
 * pipeline.
 */
@NullMarked
package dev.nonet.cli.job;

import org.jspecify.annotations.NullMarked;
