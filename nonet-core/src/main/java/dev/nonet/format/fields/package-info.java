/** Tells a puzzle from the ids, solutions, rules and remarks beside it, in a line or a record. */
@NullMarked
package dev.nonet.format.fields;

import org.jspecify.annotations.NullMarked;
