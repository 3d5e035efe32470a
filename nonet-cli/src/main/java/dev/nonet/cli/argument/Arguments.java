package dev.nonet.cli.argument;

import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionStyle;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.answer.option.Suggestions;
import dev.nonet.answer.option.UsageException;
import dev.nonet.cli.io.InputSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The options and inputs of one command, parsed in the way of GNU programs.
 *
 * <pre>
 *   --format line   --format=line   -f line   -fline   -qf line   --quiet=false   -- -input   @file
 * </pre>
 */
public final class Arguments extends OptionValues {
  public static final Option HELP = Option.flag("help", "").withAlias("-h");

  private static final String END_OF_OPTIONS = "--";
  private static final int MOST_FILES = 100;

  private final Map<String, Option> optionsByFlag = new LinkedHashMap<>();
  private final Map<String, List<String>> valuesByName = new HashMap<>();
  private final List<String> inputs = new ArrayList<>();
  private final Deque<String> unread;
  private int filesRead;

  /** Throws a {@link UsageException} if the words do not fit the syntax. */
  public Arguments(Syntax syntax, List<String> words) {
    for (Option option : syntax.with(HELP).options()) {
      optionsByFlag.put(nameOf(option), option);
      for (String alias : option.aliases()) {
        optionsByFlag.put(alias, option);
      }
    }
    unread = new ArrayDeque<>(); // Its addAll would load a lambda, and slow the start.
    for (String word : words) {
      unread.add(word);
    }
    for (String word = unread.poll(); word != null; word = unread.poll()) {
      if (word.equals(END_OF_OPTIONS)) {
        inputs.addAll(unread);
        unread.clear();
      } else if (word.startsWith("@")) {
        takeFile(word);
      } else if (!takeOption(word) && !takeShortOptions(word)) {
        takeInput(word);
      }
    }
    if (!syntax.takesInputs() && !inputs.isEmpty()) {
      throw new UsageException("'" + inputs.get(0) + "' is no option, and no input is taken here");
    }
  }

  private void takeFile(String word) {
    List<String> words = ArgumentFile.expand(word);
    if (words == null) {
      inputs.add(word);
      return;
    }
    if (++filesRead > MOST_FILES) {
      throw new UsageException(
          "over " + MOST_FILES + " files of options are read; does " + word + " name itself?");
    }
    for (int i = words.size() - 1; i >= 0; i--) {
      unread.push(words.get(i));
    }
  }

  private boolean takeOption(String word) {
    Option option = optionsByFlag.get(flagIn(word));
    if (option != null) {
      set(option, word.contains("=") ? word.substring(word.indexOf('=') + 1) : null);
    }
    return option != null;
  }

  private static String flagIn(String word) {
    return word.contains("=") ? word.substring(0, word.indexOf('=')) : word;
  }

  /** Takes letters that share a dash. The first that wants a value has the rest of the word. */
  private boolean takeShortOptions(String word) {
    Option first = word.length() > 2 ? optionsByFlag.get(word.substring(0, 2)) : null;
    if (first == null) {
      return false;
    }
    String rest = word.substring(2);
    if (first.takesValue()) {
      set(first, rest);
    } else if (!rest.startsWith("-") && (takeOption("-" + rest) || takeShortOptions("-" + rest))) {
      set(first, null);
    } else {
      return false;
    }
    return true;
  }

  private void set(Option option, @Nullable String attached) {
    String value = option.takesValue() ? value(option, attached) : truth(option, attached);
    if (!option.takesList() || !valuesByName.containsKey(option.name())) {
      valuesByName.put(option.name(), new ArrayList<>());
    }
    ids(option).addAll(option.takesList() ? List.of(value.split(",")) : List.of(value));
  }

  private String value(Option option, @Nullable String attached) {
    String value = attached != null ? attached : unread.poll();
    // Such a list is what "$A,$B" becomes in a shell if both are unset.
    if (value == null || (option.takesList() && value.split(",").length == 0)) {
      throw wrong(option, " needs a value: " + option.label());
    }
    if (attached == null
        && (value.equals(END_OF_OPTIONS) || optionsByFlag.containsKey(flagIn(value)))) {
      throw wrong(option, " needs a value, but " + value + " follows it");
    }
    return value;
  }

  private String truth(Option flag, @Nullable String attached) {
    if (attached == null || attached.equalsIgnoreCase("true")) {
      return "true";
    }
    if (attached.isEmpty() || attached.equalsIgnoreCase("false")) {
      return "false";
    }
    throw wrong(flag, " takes no value but true or false, not '" + attached + "'");
  }

  /** A puzzle whose blanks are dashes looks like an option. */
  private void takeInput(String word) {
    if (word.startsWith("-") && word.matches("--?[a-zA-Z].*") && !InputSource.isPuzzleText(word)) {
      throw new UsageException(Suggestions.unknown("option", flagIn(word), optionsByFlag.keySet()));
    }
    inputs.add(word);
  }

  public List<String> inputs() {
    return inputs;
  }

  @Override
  public @Nullable String text(Option option) {
    return ids(option).isEmpty() ? null : ids(option).get(0);
  }

  @Override
  public boolean isOn(Option option) {
    return "true".equals(text(option));
  }

  @Override
  public List<String> ids(Option option) {
    return valuesByName.getOrDefault(option.name(), List.of());
  }

  @Override
  protected OptionStyle style() {
    return OptionStyle.FLAGS;
  }
}
