package dev.nonet.web;

import java.util.Map;

/** Puzzles for the tests. */
final class Samples {
  static final String UNIQUE =
      ".4.....51.2...4...56...13.....6.5..87...2...54..9.8.....14...97...8...4.89.....3.";
  static final String SOLUTION =
      "947382651123564789568791324312645978789123465456978213231456897675839142894217536";
  static final String SEVERAL =
      ".4.....51.2...4...56...13.....6.5..87.......54..9.8.....14...97...8...4.89.......";
  static final String CLASHING = ".9.....9." + ".".repeat(72);
  static final String NEEDS_A_CHAIN =
      "....29..5.1..3.24.6.............59...5....4.2.2..1...3.37..6.5..8..5......43....1";
  static final String KILLER =
      """
      empty 4x4
      cage 5 r1c1 r2c1
      cage 3 r1c2 r1c3
      cage 7 r1c4 r2c4
      cage 10 r2c2 r2c3 r3c2 r3c3
      cage 8 r3c1 r4c1 r4c2
      cage 7 r3c4 r4c3 r4c4
      """;

  /** A count that no machine finishes. */
  static final Map<String, Object> ENDLESS = Map.of("puzzle", "empty 9x9", "limit", "1e18");

  private Samples() {}
}
