package dev.nonet.format.fpuzzles;

import dev.nonet.format.mapping.Notation;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.ExtraHouses;
import dev.nonet.puzzle.rules.RuleTypes;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * A line of words for each type of rule in a puzzle. A player in SudokuPad learns in no other way
 * what a colour means, or that a rule holds for the whole grid.
 */
final class RulesInProse {
  private final Set<String> lines = new LinkedHashSet<>();

  RulesInProse(Puzzle puzzle) {
    lines.add("Normal Sudoku rules apply.");
    Layout layout = puzzle.layout();
    if (!layout.houses(House.Kind.DIAGONAL).isEmpty()) {
      lines.add("Values do not repeat on a marked diagonal.");
    }
    ExtraHouses extra = ExtraHouses.withoutWindows(layout);
    if (extra.disjointGroups()) {
      lines.add("Values do not repeat at the same position in different boxes.");
    }
    if (!extra.others().isEmpty()) {
      lines.add("Values do not repeat in a shaded region.");
    }
    for (Rule rule : new LinkedHashSet<>(puzzle.rules())) {
      FpuzzlesRules.TABLE.write(rule, puzzle, this::describe, unknown -> false);
    }
  }

  private boolean describe(Notation<FpuzzlesSyntax> notation, Rule written) {
    // Such a rule is read back as one for each cell, and must be worded the same then.
    Rule rule =
        notation.syntax() == FpuzzlesSyntax.EACH_CELL
            ? Rule.of(
                written.size(), written.id(), written.numbers(), new int[] {written.cells()[0]})
            : written;
    String noun = RuleTypes.of(rule).noun();
    AddOnStyle style = AddOnStyle.of(notation.name(), rule);
    lines.add(
        Character.toUpperCase(noun.charAt(0))
            + noun.substring(1)
            + (style == null ? "" : " (" + style.look() + ")")
            + ": "
            + RuleTypes.of(rule).legend(rule)
            + ".");
    return true;
  }

  /** Returns the text, which is empty if the usual rules are all. */
  String text() {
    return lines.size() == 1 ? "" : String.join("\n", lines);
  }

  /** Returns whether a text is such lines and no more, and so hides no rule. */
  boolean covers(String text) {
    return text.lines().count() > 1 && text.lines().allMatch(lines::contains);
  }
}
