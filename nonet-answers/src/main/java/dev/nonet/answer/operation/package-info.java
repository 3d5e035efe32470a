/**
 * The commands that answer each puzzle, without their front end. An {@link
 * dev.nonet.answer.operation.Operation} declares its options, checks their values and words its
 * answers once for the command line, the server and Spark. Not API.
 */
@NullMarked
package dev.nonet.answer.operation;

import org.jspecify.annotations.NullMarked;
