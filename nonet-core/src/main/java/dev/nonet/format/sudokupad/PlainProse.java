package dev.nonet.format.sudokupad;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Knows the prose that states no more than the usual rules, killer cages, anti-knight, anti-king
 * and fog. It is matched whole, so one further word makes it unknown.
 */
final class PlainProse {
  private static final String FILLERS =
      "\\b(the|an?|and|also|must|will|in|inside|within|into|of|to|from|each|every|its|their|which"
          + "|that|are|is|be|chess|if (given|shown|provided|present)|at)\\b";
  private static final String DIGITS = "(digit|number|value)s?";
  private static final String CAGES = "((killer )?cages? )?";
  private static final String HOUSES = "rows? columns? (\\dx\\d )?(box|boxes|regions?)";
  private static final String MOVE = "(?<piece>knight|king)'?s? move";

  /** The clauses without their fillers, where N is the highest value. */
  private static final List<String> CLAUSES =
      List.of(
          "(normal|standard|classic|regular)( \\d+x\\d+)?( killer| irregular)?( sudoku)?( rules)?( apply)?",
          "(place|put|enter) " + DIGITS + " 1 N (exactly )?once " + HOUSES,
          "fill grid with " + DIGITS + " 1 N so no digit repeats row column or (box|region)",
          HOUSES + " contains? " + DIGITS + " 1 N( exactly)?( once)?",
          CAGES
              + "("
              + DIGITS
              + " )?"
              + CAGES
              + "not (repeat|contain repeat(ed)? "
              + DIGITS
              + ")( cages?)?",
          CAGES
              + "("
              + DIGITS
              + " )?"
              + CAGES
              + "sum (small |given )?(clue|total|number|value)( given)?( top left( corner)?| corner)?( cages?)?",
          CAGES + "shows? (sum|total)s?",
          "cells (separated by )?" + MOVE + "( apart)? not contain same " + DIGITS,
          "identical " + DIGITS + " not " + MOVE + " apart",
          "anti (?<piece>knight|king)",
          "grid (partially |partly )?covered (with )?fog",
          "(placing )?correct digits (clears?|reveals?) (fog )?surrounding cells",
          "no guessing required");

  private PlainProse() {}

  /** Returns the ids of the rules of the whole grid that a text states, or null if it says more. */
  static @Nullable Set<String> switches(String prose, int highest) {
    String words =
        prose
            .toLowerCase(Locale.ROOT)
            .replace('’', '\'')
            .replaceAll("\\b(can ?not|can't|(may|must|do|does) not)\\b", "not")
            .replaceAll(FILLERS, " ")
            .replaceAll("[\\s.,;:!()*•–-]+", " ")
            .stripLeading()
            .replaceFirst("(?<=\\S)$", " ");
    List<Matcher> clauses =
        CLAUSES.stream()
            .map(
                it ->
                    Pattern.compile(it.replace("N", Integer.toString(highest)) + " ")
                        .matcher(words))
            .toList();
    Set<String> ids = new TreeSet<>();
    int at = 0;
    while (at < words.length()) {
      int from = at;
      Matcher clause =
          clauses.stream()
              .filter(it -> it.region(from, words.length()).lookingAt())
              .findFirst()
              .orElse(null);
      if (clause == null) {
        return null;
      }
      if (clause.pattern().pattern().contains("<piece>")) {
        ids.add("anti-" + clause.group("piece"));
      }
      at = clause.end();
    }
    return ids;
  }
}
