/**
 * Streams records through a {@link dev.nonet.cli.pipeline.Job} on all cores, in bounded memory, and
 * writes the answers in input order.
 */
@NullMarked
package dev.nonet.cli.pipeline;

import org.jspecify.annotations.NullMarked;
