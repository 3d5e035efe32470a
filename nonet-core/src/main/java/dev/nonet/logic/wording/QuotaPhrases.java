package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Counts.Quota;
import java.util.List;

/** The pieces of sentences that count digits. */
record QuotaPhrases(Phrases phrases) {
  private static final List<String> NUMBERS =
      List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

  /** Gives "no 5", "two 5s", or "one cell with 1, 2 or 3". */
  String amount(int count, long digits) {
    String plural = count > 1 ? "s" : "";
    if (count < NUMBERS.size() && Bits.isSingle(digits)) {
      return NUMBERS.get(count) + " " + phrases.oneOf(digits) + plural;
    }
    return fill("{} cell{} with {}", number(count), plural, phrases.oneOf(digits));
  }

  /** Gives a small count in words, so that it is not taken for a digit. */
  static String number(int count) {
    return count < NUMBERS.size() ? NUMBERS.get(count) : Integer.toString(count);
  }

  /** Gives "one 1 and two 2s" for what some quotas need, or "no 5" if they need nothing. */
  String needs(List<Quota> quotas) {
    List<String> amounts =
        quotas.stream()
            .filter(quota -> quota.least() > 0)
            .map(quota -> amount(quota.least(), quota.mask()))
            .toList();
    long all = quotas.stream().mapToLong(Quota::mask).reduce(0, (a, b) -> a | b);
    return amounts.isEmpty() ? amount(0, all) : Phrases.few(amounts, "more");
  }

  /** Gives "In row 1, it" or just "It": a rule of the whole grid counts in many places. */
  String subject(Constraint counts) {
    if (counts.rule().cells().length > 0) {
      return "It";
    }
    CellSet cells = CellSet.of(counts.cells());
    for (int house : phrases.geometry().housesHolding(cells)) {
      if (phrases.geometry().length(house) == cells.size()) {
        return fill("In {}, it", phrases.house(house));
      }
    }
    return fill("Among {}, it", phrases.few(cells));
  }
}
