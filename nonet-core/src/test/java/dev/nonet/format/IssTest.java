package dev.nonet.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.RandomRules;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.solve.Solver;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The general mechanisms of the strings of Interactive Sudoku Solver. */
class IssTest {
  private static long count(Puzzle puzzle) {
    return Solver.create().count(puzzle, 10_000).count();
  }

  /** The counts are those of ISS itself. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          70 | .Shape~4x4~0-3.Pair~3u~_not%20above~R1C1~R2C3~~R3C1~R4C3
          88 | .Shape~4x4.BinaryX~_2H~_~R1C1~R3C3~R4C2.Binary~_-H~_~R1C2~R2C3
          12 | .Shape~4x4.Regex~LioxMi4q~R1C1~R1C2~R1C3~~R4C1~R3C1~R2C1
          18 | .Shape~4x4.Regex~%5B12%5D%2B3~R1C1~R2C3~R4C4
          24 | .Shape~4x4.Sum~-1_=_2_-3_1~R1C1~R2C3~R3C2
          68 | .Shape~4x4.Or.~R1C1_1~R1C2_2.And.Thermo~R1C1~R2C1.Or.V~R4C3~R4C4.End.End.End
          0 | .Shape~4x4.Or.End
          288 | .Shape~4x4.Or.And.End.End
          4 | .Shape~4x4.Replicate~BB~R2C1.~R2C1_1_2.GreaterThan~R2C1~R2C2.End
          10 | .Shape~4x4.Replicate~F.Replicate~BE.Thermo~R1C1~R1C2.End.End
          32 | .Shape~2x4.StrictXV.Replicate~VB.V~R1C1~R1C2.End
          576 | .Shape~2x4.Var~S~shade~2x2.~VS1_1~VS4_1.ConnectedValues~VS~1~3
          4 | .Shape~2x2.Var~A~~3.Var~M.WhiteDot~VA1~VA2~VA3.Arrow~VM~R1C1
          24 | .Shape~4x4.Cage~8~R1C1~R2C3~R1C1
          48 | .Shape~4x4.SumLine~5~R1C1~R1C2~R2C3~R3C3~LOOP
          12 | .Shape~4x4.NoBoxes.Jigsaw~aaa0a000000b0bbb.RegionSumLine~R1C3~R1C4~R2C4~R3C4
          576 | .Shape~4x4.NoBoxes.RegionSumLine~R1C2~R1C3
          288 | .Shape~4x4.Jigsaw~0000000000000000
          24 | .Shape~2x4~6.RegionSize~4.RegionSameValues.~R1C1_6~R2C4_5
          4 | .Shape~3x4.LittleKiller~5~R2C4.XSum~C2~~3.NumberedRoom~R1~2~
          5 | .Shape~4x4.LookAndSay~2104~R1C1~R2C3~R3C2.ContainExact~2~R4C1~R3C3.SearchPriority~5~R1C1
          16 | .Shape~4x4~0-11.~R1C3_4~R1C4_5~R2C3_6~R2C4_7~R3C1_8~R3C2_9~R3C3_1~R3C4_2~R4C1_5~R4C2_7~R4C3_3~R4C4_0.PillArrow~2~R1C1~R1C2~R2C1~R2C2
          126 | .Shape~4x4.NFA~CQojkgkAwQQuEFE0Cg0pQITMIA~_~R1C4~-~-~R3C1~-
          48 | .Shape~4x4.NFA~SQp9tsbTTMB-Mo7cBA~_~R2C2~-~R2C3~R1C4
          24 | .Shape~4x4.NFA~SRF2CUon6JQA~_~-~R4C4~-~R3C4~-
          31 | .Shape~4x4.NFA~CMmih0EGI0HMdaVlBQEA~_~R4C3~R3C3~R2C4~_x~R2C1~R1C1
          0 | .Shape~4x4.NFA~~_~R1C1
          """)
  void aStringHasTheSolutionsThatIssCounts(long count, String text) {
    Puzzle puzzle = Puzzles.parse(text);
    assertThat(count(puzzle)).isEqualTo(count);
    assertThat(count(Puzzles.parse(Puzzles.write(puzzle, Format.ISS)))).isEqualTo(count);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          .Sum~-3_=_1_2_-1~R1C1~R1C2~R2C3 | formula r1c1 + 2*r1c2 + 3 = r2c3
          .Pair~Oj~_less%20than~R1C1~R1C2~~R2C1~R2C2 | pair "less than: 1->2,3,4 2->3,4 3->4" r1c1 r1c2 / r2c1 r2c2
          .Replicate~F.Thermo~R2C1~R1C2.End | repeat r2c1 r2c3 (thermo r2c1 r1c2)
          .Var~S~shade~2x2.ConnectedValues~VS~1_2 | connected 1 2 s.all
          """)
  void anItemBecomesOneRule(String items, String spelling) {
    assertThat(Puzzles.parse(".Shape~4x4" + items).rules()).singleElement().hasToString(spelling);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          .NoBoxes.ChaosConstruction | 'ChaosConstruction' is not supported
          .Shape~17x4 | up to 16x16
          .Shape~4x4.Shape~6x6 | one shape
          .Or.Thermo~R1C1~R1C2 | lacks its .End
          .AntiKing.End | closes no
          .Or.Var~A.End | in .Var~A: it cannot stand within
          .StrictKropki.Or.And.WhiteDot~R1C1~R1C2.End.End | StrictKropki has no meaning
          .Var~A~~3.~VA4_1 | VA4 is not among
          .~VB_1 | no Var makes the cells 'VB'
          .Replicate~AAAAAAAAAAAAAAB.~R1C1_1.End | outside the grid
          .Replicate~AE.Thermo~R1C1~R1C2.End | outside the grid
          .Shape~4x4.PairX~Oj~_~R1C1~R1C2 | symmetric
          .NFA~QO~_~R1C1 | cut short
          .Regex~YTox~R1C1 | a colon
          .Sum~3_=_1~R1C1~R1C2 | a weight for each cell
          .SumLine~5~R1C1~R1C2~R2C2~R1C1 | no LOOP
          """)
  void aFaultIsNamed(String text, String cause) {
    assertThatThrownBy(() -> Puzzles.parse(text)).hasMessageContaining(cause);
  }

  @Test
  void boxesThatAreSmallerThanARowAreNotRegular() {
    assertThat(Puzzles.parse(".Shape~6x6.RegionSize~4").layout().isRegular()).isFalse();
  }

  @Test
  void nestingAndCopyingHaveLimits() {
    assertThatThrownBy(() -> Puzzles.parse(".And".repeat(5000) + ".~R1C1_1" + ".End".repeat(5000)))
        .hasMessageContaining("more than 32 deep");
    String copied = ".Shape~16x16" + ".Replicate~DAw".repeat(14) + ".~R1C1_1" + ".End".repeat(14);
    assertThatThrownBy(() -> Puzzles.parse(copied)).hasMessageContaining("limit of 1,000,000");
  }

  @Test
  void everyRuleKeepsItsSolutionsOnEveryShape() {
    Random random = new Random(1);
    List<Layout> layouts =
        List.of(
            Layout.of(4),
            Layout.of(Shape.of(3, 4).withValues(0, 3)),
            Layout.of(Shape.of(3, 3).withValues(0, 3)),
            Layout.of(Shape.of(3, 3).withLayer("shade", 4, 2)),
            Layout.of(4).withRegions(List.of(new int[] {0, 1, 4, 8}, new int[] {6, 7, 11})));
    for (Layout layout : layouts) {
      for (String id : Rule.ids()) {
        if (RandomRules.exist(id, layout)) {
          Rule rule =
              RandomRules.keptBy(RandomPuzzles.solution(layout, random), layout, id, random);
          assertSameCount(Puzzle.of(layout, Grid.empty(layout.shape())).withRule(rule));
        }
      }
    }
  }

  private static void assertSameCount(Puzzle puzzle) {
    if (!puzzle.rules().toString().contains("connected")) {
      String text = Puzzles.write(puzzle, Format.ISS);
      assertThat(count(Puzzles.parse(text))).as("%s as %s", puzzle, text).isEqualTo(count(puzzle));
    }
  }
}
