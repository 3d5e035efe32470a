/** Rules in words: their statements, and the builder to which every format adds its rules. */
@NullMarked
package dev.nonet.format.rules;

import org.jspecify.annotations.NullMarked;
