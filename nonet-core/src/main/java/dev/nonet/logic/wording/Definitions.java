package dev.nonet.logic.wording;

import dev.nonet.logic.evidence.TechniqueId;

/** What each technique is, in one sentence. */
public final class Definitions {
  private Definitions() {}

  /** Returns the definition of a technique. */
  public static String of(TechniqueId technique) {
    return switch (technique.family()) {
      case SINGLES, INTERSECTIONS, SUBSETS -> basic(technique);
      case FISH, SINGLE_DIGIT, COLORING -> oneDigit(technique);
      case UNIQUENESS -> uniqueness(technique);
      case CHAINS -> chain(technique);
      case WINGS, ALS, SUE_DE_COQ -> counting(technique);
      case FORCING -> forcing(technique);
      case RULES -> ofRules(technique);
    };
  }

  private static String ofRules(TechniqueId technique) {
    return switch (technique) {
      case NO_REPEAT -> "A rule keeps a placed digit out of cells that share no house with it.";
      case CAGE_COMBINATION -> "Only some sets of different digits make up the sum of a cage.";
      case RULE_RESTRICTION ->
          "One rule cannot be kept with a candidate, whatever its other cells hold.";
      case RULE_POINTING ->
          "With the help of a rule, a cell sees every place of a digit in a house.";
      case LOCKED_IN_RULE ->
          "A cage or another rule needs a digit, so a cell that sees all its places there loses it.";
      case INNIES_AND_OUTIES ->
          "The total of some houses, less their cages, gives the sum of the cells left over or sticking out.";
      default ->
          "A candidate leads, by singles and the rules, to a cell, house or rule that cannot be filled.";
    };
  }

  private static String basic(TechniqueId technique) {
    return switch (technique) {
      case FULL_HOUSE -> "The last open cell of a house takes the digit that the house lacks.";
      case HIDDEN_SINGLE -> "A digit fits in only one cell of a house.";
      case NAKED_SINGLE -> "Only one digit fits in a cell.";
      case POINTING -> "A box holds a digit only on one line, so the rest of the line loses it.";
      case CLAIMING -> "A line holds a digit only in one box, so the rest of the box loses it.";
      case DIRECT_POINTING -> "Pointing leaves the digit one place in another box.";
      case DIRECT_CLAIMING -> "Claiming leaves the digit one place in another line.";
      case DIRECT_HIDDEN_PAIR -> "A hidden pair leaves another digit one place in its house.";
      case DIRECT_HIDDEN_TRIPLE -> "A hidden triple leaves another digit one place in its house.";
      case NAKED_PAIR -> naked("Two", "two");
      case NAKED_TRIPLE -> naked("Three", "three");
      case NAKED_QUAD -> naked("Four", "four");
      case HIDDEN_PAIR -> hidden("Two", "two");
      case HIDDEN_TRIPLE -> hidden("Three", "three");
      default -> hidden("Four", "four");
    };
  }

  private static String naked(String cells, String digits) {
    return cells
        + " cells of a house have only "
        + digits
        + " digits between them, so the rest of the house loses those.";
  }

  private static String hidden(String digits, String cells) {
    return digits
        + " digits fit in only "
        + cells
        + " cells of a house, so those cells lose all other digits.";
  }

  private static String oneDigit(TechniqueId technique) {
    return switch (technique) {
      case X_WING -> fish("two");
      case SWORDFISH -> fish("three");
      case JELLYFISH -> fish("four");
      case FINNED_X_WING -> finned("An X-Wing");
      case FINNED_SWORDFISH -> finned("A Swordfish");
      case FINNED_JELLYFISH -> finned("A Jellyfish");
      case SASHIMI_X_WING -> sashimi("X-Wing");
      case SASHIMI_SWORDFISH -> sashimi("Swordfish");
      case SASHIMI_JELLYFISH -> sashimi("Jellyfish");
      case SKYSCRAPER -> twoPairs("Two parallel lines", "lie on one line");
      case TWO_STRING_KITE -> twoPairs("A row and a column", "share a box");
      case TURBOT_FISH -> twoPairs("Two houses", "see each other");
      case EMPTY_RECTANGLE ->
          "A box holds a digit only on one row and one column, and a house with two places for it joins one of those lines to a cell that sees the other.";
      case SIMPLE_COLORING ->
          "Color a digit's places in turn wherever a house has just two: a color that sees itself is false, and so is a candidate that sees both colors.";
      default ->
          "When colors of two separate colorings see each other, one of the two opposite colors is true.";
    };
  }

  private static String fish(String count) {
    return "In "
        + count
        + " rows a digit fits only in the same "
        + count
        + " columns, so the rest of those columns loses it; or the same with rows and columns swapped.";
  }

  private static String finned(String fish) {
    return fish
        + " but for some extra places, its fins, still clears the cells that see every fin.";
  }

  private static String sashimi(String fish) {
    return "A finned " + fish + " in which some line has at most one place besides its fins.";
  }

  private static String twoPairs(String houses, String joint) {
    return houses
        + " each have two places for a digit, and one of each "
        + joint
        + ", so one of the other two holds it.";
  }

  private static String uniqueness(TechniqueId technique) {
    return switch (technique) {
      case UNIQUE_RECTANGLE_1 ->
          "Three corners of a rectangle have only the same two digits, so the fourth loses both, lest they could be swapped.";
      case UNIQUE_RECTANGLE_2 ->
          "Only one extra digit, in two neighbouring corners, keeps a rectangle from being swappable, so cells that see both lose it.";
      case UNIQUE_RECTANGLE_3 ->
          "The two corners that keep a rectangle from being swappable act as one cell of a naked or hidden subset.";
      case UNIQUE_RECTANGLE_4 ->
          "One digit of a swappable pair must be in one of the two corners that have extras, so both lose the other digit.";
      case UNIQUE_RECTANGLE_5 -> "As type 2, with the extra digit in opposite corners or in three.";
      case UNIQUE_RECTANGLE_6 ->
          "One digit of a swappable pair forms an X-Wing on the rectangle, so the two opposite corners that have extras lose it.";
      case UNIQUE_LOOP ->
          "The arguments of unique rectangles 1 to 5, on a swappable loop of six or more cells.";
      case HIDDEN_RECTANGLE ->
          "Opposite a corner with just a swappable pair, one digit of it is confined to the rectangle in both row and column, so that corner loses the other.";
      case AVOIDABLE_RECTANGLE_1 ->
          "Three corners are solved but not given, so the fourth loses the digit that would make the rectangle swappable.";
      case AVOIDABLE_RECTANGLE_2 ->
          "Two corners are solved but not given, and only one extra digit keeps the other two from making the rectangle swappable.";
      case BUG_1 ->
          "One cell keeps the grid from having two of every candidate in every house, which would allow two solutions, so it holds an extra digit.";
      case BUG_2 ->
          "The extra candidates of a BUG are all the same digit, so cells that see them all lose it.";
      case BUG_3 ->
          "The cells with the extra candidates of a BUG act as one cell of a naked subset.";
      default ->
          "The two cells with the extra candidates of a BUG must also hold a digit that they share, so they lose the rest.";
    };
  }

  private static String chain(TechniqueId technique) {
    String groups =
        " that also passes through groups: the places of a digit where two houses cross.";
    return switch (technique) {
      case REMOTE_PAIR ->
          "Cells with the same two digits alternate along a chain, so a cell that sees two opposite ones loses both.";
      case X_CHAIN ->
          "A chain on one digit shows that one of its two ends holds it, so cells that see both lose it.";
      case XY_CHAIN ->
          "A chain of cells with two candidates shows that one of its two ends holds a digit, so cells that see both lose it.";
      case AIC ->
          "A chain that is false and true in turn shows that one of its two ends is true, so what conflicts with both is false.";
      case X_CYCLE -> "A continuous nice loop on one digit.";
      case XY_CYCLE -> "A continuous nice loop through cells with two candidates.";
      case NICE_LOOP ->
          "A chain closes into a loop that can be filled in just two ways, so what conflicts with both is false.";
      case DISCONTINUOUS_X_CYCLE -> "A discontinuous nice loop on one digit.";
      case DISCONTINUOUS_NICE_LOOP ->
          "A chain leads from a supposition to its opposite, so the opposite is true.";
      case GROUPED_X_CHAIN -> "An X-Chain" + groups;
      case GROUPED_AIC -> "An alternating inference chain" + groups;
      case GROUPED_NICE_LOOP -> "A continuous nice loop" + groups;
      case GROUPED_DISCONTINUOUS_NICE_LOOP -> "A discontinuous nice loop" + groups;
      default -> "An alternating inference chain that also passes through almost locked sets.";
    };
  }

  private static String counting(TechniqueId technique) {
    return switch (technique) {
      case XY_WING -> "A cell {x,y} sees cells {x,z} and {y,z}, one of which is therefore z.";
      case XYZ_WING -> "A cell {x,y,z} sees cells {x,z} and {y,z}, so one of the three is z.";
      case W_WING ->
          "Two cells {x,z} cannot both be x, as that would leave a house no place for x, so one is z.";
      case SUE_DE_COQ ->
          "Cells where two houses cross, with some more from each house, have exactly as many digits as cells, so the rest of both houses loses those.";
      case ALS_XZ ->
          "Of two almost locked sets (n cells with n + 1 digits) only one can hold x, so one holds z.";
      case ALS_XY_WING ->
          "Two almost locked sets are each linked to a third, so one of the two holds a digit that they share.";
      case ALS_CHAIN ->
          "Four or more almost locked sets are linked in a row, so the first or the last holds a digit that they share.";
      case DEATH_BLOSSOM ->
          "Each candidate of a cell would lock an almost locked set, and all those sets share a digit.";
      case ALIGNED_PAIR_EXCLUSION -> aligned("two");
      default -> aligned("three");
    };
  }

  private static String aligned(String count) {
    return "A candidate is false if every way of filling "
        + count
        + " cells with it clashes, or empties a cell that sees them.";
  }

  private static String forcing(TechniqueId technique) {
    return switch (technique) {
      case NISHIO -> "A supposition, followed on its own digit alone, contradicts itself.";
      case CELL_FORCING_CHAIN ->
          "Every candidate of a cell leads by a chain to the same conclusion.";
      case HOUSE_FORCING_CHAIN ->
          "Every place of a digit in a house leads by a chain to the same conclusion.";
      case DYNAMIC_FORCING_CHAIN ->
          "A supposition contradicts itself, or all cases agree, where a step may rest on several earlier ones.";
      case DYNAMIC_FORCING_CHAIN_PLUS ->
          "A dynamic forcing chain whose steps may use intersections, pairs and X-Wings.";
      default -> "A dynamic forcing chain whose steps may be whole chains.";
    };
  }
}
