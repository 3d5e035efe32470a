package dev.nonet.format.iss;

import dev.nonet.format.mapping.CluePlaces;
import dev.nonet.format.mapping.Notation;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleContext;
import java.util.Arrays;
import java.util.stream.Collectors;

/**
 * Writes rules that must all hold: as {@link IssRules} names them, or else as the constraints to
 * which they compile.
 */
final class IssRuleWriter {
  private final Puzzle puzzle;
  private final RuleContext context;
  private final boolean hasNegativeRule;
  private final IssCells names;
  private final IssConstraintWriter items;
  private final CluePlaces places = new CluePlaces();

  private IssRuleWriter(
      Puzzle puzzle, RuleContext context, boolean hasNegativeRule, IssConstraintWriter items) {
    this.hasNegativeRule = hasNegativeRule;
    this.puzzle = puzzle;
    this.context = context;
    this.items = items;
    names = new IssCells(puzzle.layout().shape());
  }

  static String write(Puzzle puzzle) {
    IssConstraintWriter items = new IssConstraintWriter(puzzle.layout().shape());
    RuleContext context = RuleTypes.context(puzzle);
    boolean hasNegativeRule =
        !context.rules("negative-white").isEmpty() || !context.rules("negative-xv").isEmpty();
    IssRuleWriter writer = new IssRuleWriter(puzzle, context, hasNegativeRule, items);
    puzzle.rules().stream().distinct().forEach(writer::write);
    return items.text();
  }

  private void write(Rule rule) {
    switch (rule.id()) {
      case "and", "repeat" -> context.conjuncts(rule).forEach(this::write);
      case "or" ->
          items.addAnyOf(
              rule.parts(),
              (part, option) ->
                  new IssRuleWriter(puzzle, context, hasNegativeRule, option).write(part));
      default -> IssRules.TABLE.write(rule, puzzle, this::write, this::writeCompiled);
    }
  }

  private boolean writeCompiled(Rule rule) {
    context.compile(rule).forEach(constraint -> constraint.accept(items));
    return true;
  }

  private boolean write(Notation<IssSyntax> notation, Rule rule) {
    if (items.isOptional() && !mayBeOptional(notation, rule)) {
      return false;
    }
    String place = IssRules.place(notation, rule);
    if (place == null) {
      writeItem(notation, rule);
    }
    return place == null || places.write(place, rule, clue -> writeItem(notation, clue));
  }

  /** An Or holds no rule of the whole grid, no mark on which one depends, and no Rellik cage. */
  private boolean mayBeOptional(Notation<IssSyntax> notation, Rule rule) {
    return rule.cells().length > 0
        && !rule.id().equals("rellik")
        && !(hasNegativeRule && notation.syntax() == IssSyntax.ADJACENT_PAIRS);
  }

  private void writeItem(Notation<IssSyntax> notation, Rule rule) {
    if (notation.syntax() != IssSyntax.SHARED_SWITCH) {
      items.add(notation.name() + arguments(notation, rule));
    }
  }

  private String arguments(Notation<IssSyntax> notation, Rule rule) {
    int[] cells = RuleTypes.of(rule).countedCells(rule);
    int last = cells.length - 1;
    int[][] groups = rule.groups();
    String number = "~" + (rule.numbers().length == 0 ? 0 : rule.numbers()[0]);
    return switch (notation.syntax()) {
      case SWITCH, SHARED_SWITCH, CELLS, ADJACENT_PAIRS -> names.names(cells);
      case TAG_AND_CELLS -> "~" + notation.tag() + names.names(cells);
      case NUMBER_AND_CELLS, SUM_AND_CELLS, WEIGHTS_AND_CELLS, GAP_AND_CELLS ->
          number + names.names(cells);
      case NUMBER_AND_LOOP ->
          last > 1 && cells[0] == cells[last]
              ? number + names.names(Arrays.copyOf(cells, last)) + "~LOOP"
              : number + names.names(cells);
      case DIGITS_AND_CELLS -> numbers(rule, "") + names.names(cells);
      case VALUES_AND_CELLS -> numbers(rule, "_") + names.names(cells);
      case GROUPS -> Arrays.stream(groups).map(names::names).collect(Collectors.joining("~-"));
      case EQUAL_GROUPS -> "~" + groups.length + names.names(cells);
      case PILL_AND_CELLS -> "~" + groups[0].length + names.names(cells);
      case CORNER -> names.names(Arrays.stream(cells).min().orElseThrow()) + numbers(rule, "~");
      case DIAGONAL -> number + names.names(cells[0]);
      case LINE_CLUE -> number + "~" + names.lineName(cells);
      case END_CLUES ->
          "~" + names.lineName(cells) + (cells[0] <= cells[last] ? number + "~" : "~" + number);
    };
  }

  private static String numbers(Rule rule, String gap) {
    return Arrays.stream(rule.numbers())
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(gap, "~", ""));
  }
}
