package dev.nonet.logic.evidence;

import dev.nonet.logic.evidence.Diagram.Role;
import dev.nonet.model.CellSet;
import java.util.List;

/**
 * Two sets of houses hold the same digits, apart from whole sets if they are not equally many. So
 * do the cells that only one of them covers.
 *
 * @param inside the cells that only the first houses cover
 * @param certain those of them that have only some of the digits
 * @param possible the cells outside that can have one of the digits
 * @param isTight whether all those are needed; if not, a digit is in at least one of the open ones
 */
public record EqualSets(
    List<Integer> houses,
    List<Integer> lessHouses,
    CellSet inside,
    CellSet outside,
    long digits,
    CellSet certain,
    CellSet possible,
    boolean isTight)
    implements RuleEvidence {

  @Override
  public void draw(Diagram diagram) {
    diagram
        .bases(houses)
        .covers(lessHouses)
        .highlight(Role.COLOR, CandidateSet.allIn(inside))
        .highlight(Role.OPPOSITE_COLOR, CandidateSet.allIn(outside));
  }
}
