/**
 * What a user says about the input, the time limit and new puzzles, read and checked once for every
 * front end. Not API.
 */
@NullMarked
package dev.nonet.answer.request;

import org.jspecify.annotations.NullMarked;
