package dev.nonet.logic.evidence;

import dev.nonet.logic.evidence.Diagram.Role;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.Rule;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A house has each digit once, and some cells and clues in it each need a share of a few digits.
 *
 * @param singles the cells outside the shares that have only those digits
 * @param shares what clues take at least
 * @param rest the other open cells of the house
 * @param others the house's other digits, if it needs them and they are fewer; otherwise none
 * @param capped a clue that can therefore take at most so many; without one, the rest take none
 * @param listing what is left for that clue
 */
public record SharedDigits(
    int house,
    long digits,
    CellSet singles,
    List<Share> shares,
    CellSet rest,
    long others,
    @Nullable Share capped,
    @Nullable DemandArgument listing)
    implements RuleEvidence {
  /** Some cells of a demand hold one of the sets, and so a number of the digits. */
  public record Share(DemandState state, CellSet cells, List<Long> sets, int count) {}

  /** Returns the shares, and then the capped one. */
  public List<Share> allShares() {
    return Stream.concat(shares.stream(), Stream.ofNullable(capped)).toList();
  }

  @Override
  public void draw(Diagram diagram) {
    CellSet holders = shares.stream().map(Share::cells).reduce(singles, CellSet::or);
    diagram.bases(List.of(house));
    diagram.highlight(
        Role.SET,
        others == 0
            ? new CandidateSet(holders, digits)
            : new CandidateSet(
                holders.or(rest).or(capped == null ? CellSet.EMPTY : capped.cells()), others));
    if (capped != null) {
      diagram.highlight(Role.PATTERN, CandidateSet.allIn(capped.cells()));
    }
  }

  @Override
  public List<Rule> rules() {
    return Stream.concat(Stream.ofNullable(capped), shares.stream())
        .flatMap(share -> share.state().demand().rules().stream())
        .toList();
  }
}
