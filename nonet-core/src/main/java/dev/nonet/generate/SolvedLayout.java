package dev.nonet.generate;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;

/** What stays the same while clues are chosen: the puzzle without givens, and its solution. */
record SolvedLayout(Puzzle blank, Grid solution) {}
