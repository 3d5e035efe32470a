package dev.nonet.rate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.nonet.format.Puzzles;
import dev.nonet.generate.Generator;
import dev.nonet.generate.Variant;
import dev.nonet.logic.ProperPuzzles;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.transform.Transformation;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MinutesTest {
  private static final Rater RATER = Rater.create().withMinutes();
  private static final Puzzle WITH_A_WING =
      Puzzles.parse(
          "...7..3...7...1...2.....96......8..3632....75..4..7...5.7...2.99...6.......4.....");

  private static double minutes(Puzzle puzzle) {
    return RATER.rate(puzzle).minutes().orElseThrow();
  }

  private static List<Puzzle> made(Generator generator) {
    List<Puzzle> puzzles = new ArrayList<>();
    generator.generate(9, made -> puzzles.add(made.puzzle()));
    return puzzles;
  }

  private static double meanMinutes(Generator generator) {
    return made(generator).stream().mapToDouble(MinutesTest::minutes).average().orElseThrow();
  }

  @Test
  void theyComeOnlyIfAskedForAndChangeNoRating() {
    Rating plain = Rater.create().rate(WITH_A_WING);
    assertThat(plain.minutes()).isEmpty();
    Rating timed = RATER.withLimits(Limits.NONE).withCeiling(42).rate(WITH_A_WING);
    assertThat(timed).hasToString(plain.toString());
    assertThat(timed.minutes()).hasValue(minutes(WITH_A_WING));
    assertThat(timed.isTimeExtrapolated()).isFalse();
  }

  @Test
  void aPuzzleThatIsNotRatedHasNone() {
    assertThat(RATER.withCeiling(41).rate(WITH_A_WING).minutes()).isEmpty();
    assertThat(RATER.rate(Puzzles.parse(".".repeat(81))).minutes()).isEmpty();
    assertThat(RATER.rate(Puzzles.parse("11" + ".".repeat(79))).minutes()).isEmpty();
  }

  @Test
  void theSimulationKeepsToTheLimits() {
    Puzzle oneOpenCell = Puzzles.parse(".234341221434321");
    Limits limits = Limits.NONE.withWork(1000);
    assertThat(Rater.create().withLimits(limits).rate(oneOpenCell).isRated()).isTrue();
    Rating cutShort = RATER.withLimits(limits).rate(oneOpenCell);
    assertThat(cutShort.stop()).isEqualTo(Stop.OUT_OF_WORK);
    assertThat(cutShort.minutes()).isEmpty();
  }

  @Test
  void theyGrowWithTheLevelAndTheSize() {
    Generator easy = Generator.create(1).withLevel(Level.EASY);
    assertThat(
            List.of(
                meanMinutes(easy.withLayout(Layout.of(4))),
                meanMinutes(easy.withLayout(Layout.of(6))),
                meanMinutes(easy),
                meanMinutes(easy.withLevel(Level.HARD))))
        .isSorted();
    assertThat(meanMinutes(easy.withClues(23, 33))).isBetween(4.0, 8.0);
  }

  @Test
  void aShuffledCopyTakesAboutAsLong() {
    for (Puzzle puzzle : made(Generator.create(2).withLevel(Level.EASY))) {
      Puzzle copy = Transformation.random(puzzle, 1, 0).apply(puzzle);
      assertThat(minutes(copy)).isCloseTo(minutes(puzzle), withinPercentage(8));
    }
  }

  static Stream<Puzzle> unlikeThoseTimed() {
    Generator killers =
        Generator.create(1).withLayout(Layout.of(6)).withVariants(List.of(Variant.KILLER));
    return Stream.of(
            made(killers).stream(),
            made(Generator.create(1).withClues(34, 40)).stream(),
            EstimatedRatingTest.shapes().map(it -> ProperPuzzles.minimal(it, new Random(1))),
            Stream.of(ProperPuzzles.sukaku(Layout.of(6), new Random(1))))
        .flatMap(puzzles -> puzzles)
        .filter(puzzle -> puzzle.givens().filledCount() < puzzle.layout().cellCount());
  }

  @ParameterizedTest
  @MethodSource("unlikeThoseTimed")
  void anyOtherPuzzleIsExtrapolated(Puzzle puzzle) {
    Rating rating = RATER.rate(puzzle);
    assertThat(rating.isTimeExtrapolated()).isTrue();
    assertThat(rating.minutes().orElseThrow()).isBetween(0.1, 120.0);
  }
}
