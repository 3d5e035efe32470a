package dev.nonet.answer.request;

import static dev.nonet.answer.request.SharedOptions.BOX;
import static dev.nonet.answer.request.SharedOptions.DIAGONALS;

import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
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

/** What a user says about the input of any operation. */
public final class ReadRequest {
  private static final Option FROM =
      Option.value("from", "FORMAT", "Read this format, rather than tell it from the text.");
  private static final Option SYMBOLS =
      Option.value("symbols", "LIST", "The symbols in order: WORD, 0-9A-F, 1-16 or a,b,c.");

  public static final List<Option> OPTIONS = List.of(FROM, DIAGONALS, BOX, SYMBOLS);

  private ReadRequest() {}

  public static ReadOptions read(OptionValues given) {
    Format from = Ids.format(given, FROM, Format.all());
    ReadOptions options = from == null ? shape(given) : shape(given).withFormat(from);
    Alphabet symbols = alphabet(given, SYMBOLS);
    return symbols == null ? options : options.withAlphabet(symbols);
  }

  /** Reads only what is said of diagonals and boxes. */
  static ReadOptions shape(OptionValues given) {
    ReadOptions options =
        given.isOn(DIAGONALS) ? ReadOptions.DEFAULT.withDiagonals() : ReadOptions.DEFAULT;
    Layout boxes = SharedOptions.boxes(given);
    return boxes == null ? options : options.withBoxes(boxes.boxHeight(), boxes.boxWidth());
  }

  /** Returns the symbols that an option lists, or null if it was not given. */
  public static @Nullable Alphabet alphabet(OptionValues given, Option option) {
    String symbols = given.text(option);
    try {
      return symbols == null ? null : Alphabet.of(expand(symbols.strip()));
    } catch (IllegalArgumentException wrong) {
      throw given.wrong(option, ": " + wrong.getMessage());
    }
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
