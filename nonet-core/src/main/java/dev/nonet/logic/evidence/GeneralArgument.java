package dev.nonet.logic.evidence;

import dev.nonet.model.CellSet;
import dev.nonet.puzzle.constraint.Counts.Quota;
import java.util.List;

/** Arguments that suit any demand, and those for counts, areas and choices. */
public sealed interface GeneralArgument extends DemandArgument {
  /** Stating the demand is the whole argument. */
  record SelfEvident() implements GeneralArgument {}

  /**
   * The open cells form groups, each of which holds a set of different digits.
   *
   * @param choices each has a set for each group
   * @param byRuleAlone whether the demand allows no others, whatever the candidates
   */
  record DigitSets(List<CellSet> groups, List<List<Long>> choices, boolean byRuleAlone)
      implements GeneralArgument {}

  /** The open cells can be filled in only these ways, each of which has a digit for each cell. */
  record Fillings(List<Integer> cells, List<List<Integer>> ways) implements GeneralArgument {}

  /** The ways are too many to list, but none has these candidates of a cell. */
  record NoWayWith(CandidateSet lost) implements GeneralArgument {}

  /** The ways are too many to list, but all have this digit in one of the cells. */
  record NoWayWithout(int digit, CellSet cells) implements GeneralArgument {}

  /** These cells take all that a quota allows. */
  record QuotaUsedUp(Quota quota, CellSet holders) implements GeneralArgument {}

  /**
   * Besides the cells already counted, the quotas need every cell that can still supply a digit.
   *
   * @param missing each quota, with the number that it still needs as its least
   */
  record StillMissing(List<Quota> missing, CellSet counted, CellSet suppliers)
      implements GeneralArgument {}

  /** No path joins these cells to one that is inside an area. */
  record CutOff(int inside, CellSet cells) implements GeneralArgument {}

  /** Every path between two cells inside an area passes through a third. */
  record Bridge(int from, int through, int to) implements GeneralArgument {}

  /** Only these options of a choice can hold, and each leaves only some digits to the cells. */
  record OptionsLeft(List<Option> options, CellSet cells) implements GeneralArgument {
    /** An option by its index, and the digits that it leaves. */
    public record Option(int index, long left) {}
  }

  /** Only one option of a choice can hold, and the argument goes on with a part of it. */
  record OnlyOption(int index, DemandState part, DemandArgument argument)
      implements GeneralArgument {}
}
