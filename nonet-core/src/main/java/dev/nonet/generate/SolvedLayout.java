package dev.nonet.generate;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import java.util.BitSet;

/**
 * What stays the same while clues are chosen.
 *
 * @param blank the puzzle with no givens but those of a setter's draft
 * @param blankFirst the cells to dig before the others, such as those on which a rule is drawn
 */
record SolvedLayout(Puzzle blank, Grid solution, BitSet blankFirst) {}
