package dev.nonet.answer.option;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the user says about an input, as the options of these names have it. */
public record Reading(
    @Nullable String from, boolean diagonals, @Nullable String box, @Nullable String symbols) {
  public ReadOptions options() {
    ReadOptions options = diagonals ? ReadOptions.DEFAULT.withDiagonals() : ReadOptions.DEFAULT;
    if (from != null) {
      options = options.withFormat(Values.format("--from", from, Format.all()));
    }
    if (box != null) {
      Layout boxes = Values.boxes(box);
      options = options.withBoxes(boxes.boxHeight(), boxes.boxWidth());
    }
    if (symbols != null) {
      try {
        options = options.withAlphabet(Alphabet.of(expand(symbols.strip())));
      } catch (IllegalArgumentException wrong) {
        throw new UsageException("--symbols: " + wrong.getMessage());
      }
    }
    return options;
  }

  private static List<String> expand(String list) {
    if (list.contains(",") || list.contains(" ")) {
      return List.of(list.split("[, ]+"));
    }
    Matcher numbers = Pattern.compile("(\\d{1,2})-(\\d{1,2})").matcher(list);
    if (numbers.matches()) {
      int first = Integer.parseInt(numbers.group(1));
      int last = Integer.parseInt(numbers.group(2));
      return IntStream.rangeClosed(first, last).mapToObj(Integer::toString).toList();
    }
    List<String> each = new ArrayList<>();
    for (Matcher part = Pattern.compile("(.)(?:-(.))?").matcher(list); part.find(); ) {
      int first = part.group(1).codePointAt(0);
      int last = part.group(2) == null ? first : part.group(2).codePointAt(0);
      if (last < first) {
        throw new IllegalArgumentException("the range " + part.group() + " runs backwards");
      }
      IntStream.rangeClosed(first, last).mapToObj(Character::toString).forEach(each::add);
    }
    return each;
  }
}
