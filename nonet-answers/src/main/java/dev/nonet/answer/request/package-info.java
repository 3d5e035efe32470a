/**
 * What a user asks of each operation. A request declares its options, and reads and checks their
 * values once for both the command line and the server. Not API.
 */
@NullMarked
package dev.nonet.answer.request;

import org.jspecify.annotations.NullMarked;
