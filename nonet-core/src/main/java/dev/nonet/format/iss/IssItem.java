package dev.nonet.format.iss;

import static dev.nonet.format.cells.Refusals.require;
import static dev.nonet.format.cells.Refusals.within;

import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.rules.type.RuleValidator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * One item of a string, such as {@code .Cage~3~R1C1~R1C2}.
 *
 * @param parts the items between an {@code Or}, an {@code And} or a {@code Replicate} and its end
 */
record IssItem(String text, String type, List<String> arguments, List<IssItem> parts) {
  private static final List<String> WITH_PARTS = List.of("Or", "And", "Replicate");

  /** Returns the outermost items of a string without white space. */
  static List<IssItem> parse(String string) {
    Deque<List<IssItem>> open = new ArrayDeque<>(List.of(new ArrayList<>()));
    for (String text : Tokens.split(string, '.')) {
      if (text.equals("End")) {
        require(open.size() > 1, "an .End closes no .Or, .And or .Replicate");
        open.pop();
      } else if (!text.isEmpty()) {
        List<String> words = Tokens.split(text, '~');
        IssItem item =
            new IssItem(text, words.get(0), words.subList(1, words.size()), new ArrayList<>());
        open.getFirst().add(item);
        if (WITH_PARTS.contains(item.type)) {
          require(open.size() <= RuleValidator.MAX_DEPTH, "items nest more than 32 deep");
          open.push(item.parts);
        }
      }
    }
    require(open.size() == 1, "an .Or, .And or .Replicate lacks its .End");
    return open.getFirst();
  }

  /** Runs an action, and names this item in its failure. */
  void read(Runnable action) {
    within("." + Characters.excerpt(text), action);
  }

  /** Returns an argument, which is empty if it is left out. */
  String argument(int index) {
    return index < arguments.size() ? arguments.get(index) : "";
  }

  List<String> from(int index) {
    return arguments.subList(Math.min(index, arguments.size()), arguments.size());
  }

  /** Returns the last of exactly so many arguments. */
  String lastOf(int count) {
    require(
        arguments.size() == count,
        "it takes " + CountText.of(count, "argument") + ", not " + arguments.size());
    return arguments.get(count - 1);
  }

  int number(int index) {
    return CountText.parse(argument(index));
  }

  /** Returns the index of the choice that the first argument is. */
  int choice(List<String> choices) {
    require(choices.contains(argument(0)), "it takes " + String.join(" or ", choices));
    return choices.indexOf(argument(0));
  }

  static int[] numbers(List<String> texts) {
    return texts.stream().mapToInt(CountText::parse).toArray();
  }
}
