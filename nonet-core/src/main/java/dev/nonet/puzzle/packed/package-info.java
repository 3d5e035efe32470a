/**
 * Classic grids at four bits a cell, as batches hold them and the bit-sliced engine takes them. Not
 * API.
 */
@NullMarked
package dev.nonet.puzzle.packed;

import org.jspecify.annotations.NullMarked;
