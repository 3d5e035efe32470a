package dev.nonet.logic.demand;

import dev.nonet.logic.demand.Demand.Derivation;
import dev.nonet.model.Equation;
import dev.nonet.model.EquationBuilder;
import dev.nonet.model.Model;
import dev.nonet.puzzle.constraint.Sum;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Adds up houses and the rules' sums, and remembers which it took. */
final class SumArithmetic {
  private final Map<Integer, Equation> totals;
  private final EquationBuilder rest;
  private final List<Sum> added = new ArrayList<>();
  private final List<Sum> taken = new ArrayList<>();
  private List<Integer> houses = List.of();
  private List<Integer> lessHouses = List.of();

  SumArithmetic(Model model) {
    totals = Equation.ofHouses(model);
    rest = new EquationBuilder(model);
  }

  /** Returns whether the totals of these houses are known. */
  boolean knows(List<Integer> area) {
    return totals.keySet().containsAll(area);
  }

  /** Starts again, with the totals of some houses less those of others. */
  void startWith(List<Integer> plus, List<Integer> minus) {
    houses = plus;
    lessHouses = minus;
    added.clear();
    taken.clear();
    rest.clear();
    plus.forEach(house -> rest.add(Objects.requireNonNull(totals.get(house)), 1));
    minus.forEach(house -> rest.add(Objects.requireNonNull(totals.get(house)), -1));
  }

  void add(Sum sum, int sign) {
    rest.add(Equation.of(sum), sign);
    (sign > 0 ? added : taken).add(sum);
  }

  /** Returns by how many terms adding a sum would shorten the equation. */
  int saving(Sum sum, int sign) {
    return rest.saving(Equation.of(sum), sign);
  }

  /** Cancels terms with each sum that shortens the equation, or only with those wholly inside. */
  void cancelWith(List<Sum> sums, boolean whollyInside) {
    for (Sum sum : sums) {
      int ifAdded = rest.cellsSaved(Equation.of(sum), 1);
      int ifTaken = rest.cellsSaved(Equation.of(sum), -1);
      int saving = Math.max(ifAdded, ifTaken);
      if (saving > 0 && (!whollyInside || saving == sum.cells().length) && !uses(sum)) {
        add(sum, ifAdded > ifTaken ? 1 : -1);
      }
    }
  }

  boolean uses(Sum sum) {
    return added.contains(sum) || taken.contains(sum);
  }

  /** Returns what is left, unless it uses no rule, is too long or says nothing. */
  @Nullable Demand result(int mostTerms) {
    Equation equation = added.isEmpty() && taken.isEmpty() ? null : rest.build(mostTerms);
    return equation == null
        ? null
        : Demand.derived(
            new Derivation(houses, lessHouses, List.copyOf(added), List.copyOf(taken)),
            reduced(equation));
  }

  /**
   * Three equal parts of a house give 3a + 3b + 3c = 45, which is better known as a + b + c = 15.
   */
  private static Equation reduced(Equation equation) {
    int first = equation.weights()[0];
    boolean divides =
        equation.total() % first == 0
            && IntStream.of(equation.weights()).allMatch(it -> it % first == 0);
    return divides
        ? new Equation(
            equation.cells(),
            IntStream.of(equation.weights()).map(it -> it / first).toArray(),
            equation.total() / first)
        : equation;
  }
}
