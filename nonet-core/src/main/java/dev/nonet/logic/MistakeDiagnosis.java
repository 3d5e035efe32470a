package dev.nonet.logic;

import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.demand.RuleDemands;
import dev.nonet.logic.wording.MistakeWording;
import dev.nonet.logic.wording.Phrases;
import dev.nonet.model.Checkpoint;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.ValueRange;
import org.jspecify.annotations.Nullable;

/** Finds what a cell that disagrees with the solution conflicts with, and makes the mistake. */
final class MistakeDiagnosis {

  private final Model model;
  private final Grid filled;
  private final ValueRange values;
  private final MistakeWording wording;
  private final Checkpoint checkpoint;
  private @Nullable RuleDemands demands;

  /** Takes a position in a puzzle that has one solution, or several. */
  MistakeDiagnosis(Position position, boolean unique, Checkpoint checkpoint) {
    this.checkpoint = checkpoint;
    model = Model.of(position.puzzle());
    filled = position.filled();
    values = model.ranks();
    wording = new MistakeWording(Phrases.of(model), unique);
  }

  Mistake wrongEntry(int cell) {
    return new Mistake(
        new Candidate(cell, filled.value(cell)), true, wording.area(cell), whyWrong(cell));
  }

  Mistake wronglyErased(int cell, int value) {
    return new Mistake(
        new Candidate(cell, value),
        false,
        wording.area(cell),
        wording.wronglyErased(cell, values.digit(value)));
  }

  private String whyWrong(int cell) {
    int digit = values.digit(filled.value(cell));
    for (int house : model.geometry().housesOf(cell)) {
      for (int other : model.geometry().cellsOf(house)) {
        if (other != cell && filled.value(other) == filled.value(cell)) {
          return wording.repeats(cell, digit, house, other);
        }
      }
    }
    Rule broken = model.puzzle().rules().isEmpty() ? null : brokenRule(cell);
    return broken == null
        ? wording.fitsNoSolution(cell, digit)
        : wording.breaks(cell, digit, broken);
  }

  /** Returns a rule that the filled cells could keep, were it not for this one. */
  private @Nullable Rule brokenRule(int cell) {
    if (demands == null) {
      demands = new RuleDemands(model, checkpoint);
    }
    RuleDemands rules = demands;
    for (Demand demand : rules.stated()) {
      checkpoint.poll();
      if (demand.cellSet().contains(cell)
          && !rules.canMeet(demand, digits(demand, Geometry.NO_CELL))
          && rules.canMeet(demand, digits(demand, cell))) {
        return demand.constraint().rule();
      }
    }
    return null;
  }

  /** Returns what each cell of a demand holds, or every digit if it is open or the erased one. */
  private long[] digits(Demand demand, int erased) {
    int[] cells = demand.cells();
    long[] digits = new long[cells.length];
    for (int i = 0; i < cells.length; i++) {
      int value = cells[i] == erased ? 0 : filled.value(cells[i]);
      digits[i] = value == 0 ? values.all() : values.mask(value);
    }
    return digits;
  }
}
