package dev.nonet.logic.evidence;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The table of techniques, easiest first. The public {@code Technique} wraps one constant: it
 * cannot be this enum, because the API must stay open to growth and finders lie beneath it. A
 * constant's name gives the public id, so it must never change.
 */
public enum TechniqueId {
  FULL_HOUSE("Full House", Family.SINGLES, 10),
  HIDDEN_SINGLE("Hidden Single", Family.SINGLES, 12),
  DIRECT_POINTING("Direct Pointing", Family.INTERSECTIONS, 17),
  DIRECT_CLAIMING("Direct Claiming", Family.INTERSECTIONS, 19),
  DIRECT_HIDDEN_PAIR("Direct Hidden Pair", Family.SUBSETS, 20),
  NAKED_SINGLE("Naked Single", Family.SINGLES, 23),
  LINE_RANGE("Range Along a Line", "Range", 24),
  NO_REPEAT("No Repeat", Family.RULES, 24),
  ALLOWED_DIGITS("Allowed Digits", "Digits", 24),
  LINE_COLORING("Coloring Along a Line", "Coloring", 24),
  CAGE_COMBINATION("Cage Combination", "Combination", 24),
  PARTNER_DIGITS("Partner Digits", "Partners", 24),
  SUM_RANGE("Least and Greatest Sum", "Range", 24),
  SUM_REMAINDER("Remainder of a Sum", "Remainder", 24),
  RULE_COUNT("Digit Count", "Count", 24),
  RULE_COMBINATION("Rule Combination", "Combination", 24),
  SUM_SPAN("Span of a Sum", "Span", 24),
  DIRECT_HIDDEN_TRIPLE("Direct Hidden Triple", Family.SUBSETS, 25),
  POINTING("Pointing", Family.INTERSECTIONS, 26),
  CLAIMING("Claiming", Family.INTERSECTIONS, 28),
  RULE_POINTING("Rule Pointing", "Pointing", 29),
  LOCKED_IN_RULE("Digit Locked in a Rule", "Locks a Digit", 29),
  NAKED_PAIR("Naked Pair", Family.SUBSETS, 30),
  CLUES_TOGETHER("Clues Together", "Combination", 31),
  INNIES_AND_OUTIES("Innies and Outies", Family.RULES, 31),
  X_WING("X-Wing", Family.FISH, 32),
  LEFTOVERS("Leftovers", Family.RULES, 33),
  RULE_SUBSET("Subset Through a Rule", "Subset", 33),
  RULE_EXCLUSION("Ruled Out Either Way", "Exclusion", 33),
  SHARED_DIGITS("Digits Shared Out", Family.RULES, 33),
  HIDDEN_PAIR("Hidden Pair", Family.SUBSETS, 34),
  NAKED_TRIPLE("Naked Triple", Family.SUBSETS, 36),
  SWORDFISH("Swordfish", Family.FISH, 38),
  HIDDEN_TRIPLE("Hidden Triple", Family.SUBSETS, 40),
  RULE_RESTRICTION("Rule Restriction", "Restriction", 40),
  SKYSCRAPER("Skyscraper", Family.SINGLE_DIGIT, 40),
  TWO_STRING_KITE("2-String Kite", Family.SINGLE_DIGIT, 41),
  TURBOT_FISH("Turbot Fish", Family.SINGLE_DIGIT, 42),
  XY_WING("XY-Wing", Family.WINGS, 42),
  FINNED_X_WING("Finned X-Wing", Family.FISH, 43),
  SASHIMI_X_WING("Sashimi X-Wing", Family.FISH, 43),
  EMPTY_RECTANGLE("Empty Rectangle", Family.SINGLE_DIGIT, 43),
  XYZ_WING("XYZ-Wing", Family.WINGS, 44),
  W_WING("W-Wing", Family.WINGS, 44),
  RULE_WING("Wing Through a Rule", "Wing", 44),
  UNIQUE_RECTANGLE_1("Unique Rectangle Type 1", Family.UNIQUENESS, 45),
  UNIQUE_RECTANGLE_2("Unique Rectangle Type 2", Family.UNIQUENESS, 45),
  UNIQUE_RECTANGLE_3("Unique Rectangle Type 3", Family.UNIQUENESS, 45),
  UNIQUE_RECTANGLE_4("Unique Rectangle Type 4", Family.UNIQUENESS, 45),
  UNIQUE_RECTANGLE_5("Unique Rectangle Type 5", Family.UNIQUENESS, 45),
  UNIQUE_RECTANGLE_6("Unique Rectangle Type 6", Family.UNIQUENESS, 46),
  UNIQUE_LOOP("Unique Loop", Family.UNIQUENESS, 46),
  HIDDEN_RECTANGLE("Hidden Rectangle", Family.UNIQUENESS, 47),
  AVOIDABLE_RECTANGLE_1("Avoidable Rectangle Type 1", Family.UNIQUENESS, 47),
  AVOIDABLE_RECTANGLE_2("Avoidable Rectangle Type 2", Family.UNIQUENESS, 47),
  REMOTE_PAIR("Remote Pair", Family.CHAINS, 48),
  SIMPLE_COLORING("Simple Coloring", Family.COLORING, 49),
  NAKED_QUAD("Naked Quad", Family.SUBSETS, 50),
  JELLYFISH("Jellyfish", Family.FISH, 52),
  HIDDEN_QUAD("Hidden Quad", Family.SUBSETS, 54),
  FINNED_SWORDFISH("Finned Swordfish", Family.FISH, 55),
  SASHIMI_SWORDFISH("Sashimi Swordfish", Family.FISH, 55),
  BUG_1("BUG Type 1", Family.UNIQUENESS, 56),
  BUG_2("BUG Type 2", Family.UNIQUENESS, 57),
  BUG_4("BUG Type 4", Family.UNIQUENESS, 57),
  BUG_3("BUG Type 3", Family.UNIQUENESS, 58),
  MULTI_COLORING("Multi-Coloring", Family.COLORING, 59),
  FINNED_JELLYFISH("Finned Jellyfish", Family.FISH, 60),
  SASHIMI_JELLYFISH("Sashimi Jellyfish", Family.FISH, 60),
  ALIGNED_PAIR_EXCLUSION("Aligned Pair Exclusion", Family.ALS, 62),
  FRANKEN_FISH("Franken Fish", Family.COMPLEX_FISH, 63),
  FINNED_FRANKEN_FISH("Finned Franken Fish", Family.COMPLEX_FISH, 64),
  SET_EQUIVALENCE("Set Equivalence", Family.RULES, 64),
  X_CYCLE("X-Cycle", Family.CHAINS, 65),
  XY_CYCLE("XY-Cycle", Family.CHAINS, 65),
  X_CHAIN("X-Chain", Family.CHAINS, 66),
  DISCONTINUOUS_X_CYCLE("Discontinuous X-Cycle", Family.CHAINS, 66),
  XY_CHAIN("XY-Chain", Family.CHAINS, 66),
  RULE_CHAIN("Chain Through a Rule", "Chain", 66),
  MUTANT_FISH("Mutant Fish", Family.COMPLEX_FISH, 67),
  FINNED_MUTANT_FISH("Finned Mutant Fish", Family.COMPLEX_FISH, 68),
  GROUPED_X_CHAIN("Grouped X-Chain", Family.CHAINS, 68),
  NICE_LOOP("Continuous Nice Loop", Family.CHAINS, 70),
  AIC("Alternating Inference Chain", Family.CHAINS, 70),
  DISCONTINUOUS_NICE_LOOP("Discontinuous Nice Loop", Family.CHAINS, 70),
  RULE_CONTRADICTION("Rule Contradiction", Family.RULES, 70),
  SUE_DE_COQ("Sue de Coq", Family.SUE_DE_COQ, 71),
  GROUPED_NICE_LOOP("Grouped Continuous Nice Loop", Family.CHAINS, 72),
  GROUPED_AIC("Grouped AIC", Family.CHAINS, 72),
  GROUPED_DISCONTINUOUS_NICE_LOOP("Grouped Discontinuous Nice Loop", Family.CHAINS, 72),
  ALS_XZ("ALS-XZ", Family.ALS, 73),
  ALS_XY_WING("ALS-XY-Wing", Family.ALS, 74),
  ALIGNED_TRIPLET_EXCLUSION("Aligned Triplet Exclusion", Family.ALS, 75),
  NISHIO("Nishio", Family.FORCING, 75),
  ALS_CHAIN("ALS Chain", Family.ALS, 76),
  ALS_AIC("AIC with Almost Locked Sets", Family.CHAINS, 77),
  DEATH_BLOSSOM("Death Blossom", Family.ALS, 79),
  CELL_FORCING_CHAIN("Cell Forcing Chain", Family.FORCING, 80),
  HOUSE_FORCING_CHAIN("House Forcing Chain", Family.FORCING, 80),
  KRAKEN_FISH_1("Kraken Fish Type 1", Family.COMPLEX_FISH, 81),
  KRAKEN_FISH_2("Kraken Fish Type 2", Family.COMPLEX_FISH, 82),
  DYNAMIC_FORCING_CHAIN("Dynamic Forcing Chain", Family.FORCING, 85),
  DYNAMIC_FORCING_CHAIN_PLUS("Dynamic Forcing Chain Plus", Family.FORCING, 90),
  NESTED_FORCING_CHAIN("Nested Forcing Chain", Family.FORCING, 95);

  /** A group of related techniques. A constant's name gives its public id. */
  public enum Family {
    SINGLES,
    INTERSECTIONS,
    SUBSETS,
    FISH,
    SINGLE_DIGIT,
    COLORING,
    UNIQUENESS,
    CHAINS,
    WINGS,
    ALS,
    SUE_DE_COQ,
    FORCING,
    RULES,
    COMPLEX_FISH
  }

  private final String title;
  private final Family family;
  private final int rating;
  private final @Nullable String wordAfterRule;

  TechniqueId(String title, Family family, int rating) {
    this(title, family, rating, null);
  }

  TechniqueId(String title, String wordAfterRule, int rating) {
    this(title, Family.RULES, rating, wordAfterRule);
  }

  TechniqueId(String title, Family family, int rating, @Nullable String wordAfterRule) {
    this.title = title;
    this.family = family;
    this.rating = rating;
    this.wordAfterRule = wordAfterRule;
  }

  /**
   * Returns what follows a rule's name in the title of a step, as in "Arrow Range", if anything.
   */
  public @Nullable String wordAfterRule() {
    return wordAfterRule;
  }

  /** Returns the public id of a technique, a family or a role: {@code X_WING} is {@code x-wing}. */
  public static String idOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns the name that players use. */
  public String title() {
    return title;
  }

  /** Returns the family that it belongs to. */
  public Family family() {
    return family;
  }

  /** Returns the rating of its simplest form, in tenths. */
  public int rating() {
    return rating;
  }

  /** Returns whether it is an elimination and the single that follows, counted as one step. */
  public boolean isDirect() {
    return name().startsWith("DIRECT_");
  }

  /**
   * Returns whether it is used without being asked for, and so counts in ratings. What a direct
   * technique or a complex fish shows, other steps show too, and are easier to follow.
   */
  public boolean isUsual() {
    return !isDirect() && family != Family.COMPLEX_FISH;
  }
}
