package dev.nonet.cli.argument;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.option.UsageException;
import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.InputSource;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The words that an argument such as {@code @edition.args} stands for. White space separates them,
 * quotes join them, and a {@code #} that starts a word starts a comment.
 */
public final class ArgumentFile {
  private static final int MOST_BYTES = 1 << 20;

  private static final String COMMENT = "#[^\\r\\n]*";
  private static final String FLAG = "(?<flag>-[\\w-]+=)?";
  private static final String IN_DOUBLE_QUOTES = "\"(?<double>(?:[^\"\\\\]++|\\\\[\\s\\S])*+)\"";
  private static final String IN_SINGLE_QUOTES = "'(?<single>[^']*)'";

  /** A comment, a quoted word or value, or a plain word, which may have an apostrophe. */
  private static final Pattern WORD =
      Pattern.compile(
          COMMENT
              + "|"
              + FLAG
              + "(?:"
              + IN_DOUBLE_QUOTES
              + "|"
              + IN_SINGLE_QUOTES
              + ")(?!\\S)|(?<plain>\\S+)");

  private ArgumentFile() {}

  /**
   * Returns the words that an argument stands for, or null if it stands for itself: a file whose
   * name does start with {@code @} is an input, and so is a puzzle.
   *
   * @param argument one that starts with {@code @}
   */
  public static @Nullable List<String> expand(String argument) {
    String name = argument.substring(1);
    if (new File(argument).exists()
        || (!new File(name).exists() && InputSource.isPuzzleText(argument))) {
      return null;
    }
    try {
      return read(name);
    } catch (IOException | InvalidPathException failure) {
      String cause =
          failure instanceof IOException && !(failure instanceof CharacterCodingException)
              ? Failures.describe(failure)
              : "it is not UTF-8";
      throw new UsageException("cannot read the options of " + argument + ": " + cause);
    }
  }

  /** Returns whether an argument names a file of options, but lacks the {@code @}. */
  public static boolean namesFileOfOptions(String argument) {
    try {
      return new File(argument).isFile()
          && read(argument).stream().anyMatch(word -> word.matches("--[a-z]{3}[a-z-]*(=.*)?"));
    } catch (IOException | UsageException otherFile) {
      return false;
    }
  }

  private static List<String> read(String name) throws IOException {
    try (InputStream in = Files.newInputStream(Path.of(name))) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new IOException("it is larger than 1 MiB");
      }
      return words(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString(), name);
    }
  }

  private static List<String> words(String text, String name) {
    List<String> words = new ArrayList<>();
    Matcher word = WORD.matcher(text).region(text.startsWith("\uFEFF") ? 1 : 0, text.length());
    while (word.find()) {
      String flag = Objects.requireNonNullElse(word.group("flag"), "");
      String plain = word.group("plain");
      if (word.group("double") != null) {
        words.add(flag + word.group("double").replaceAll("\\\\([\"\\\\])", "$1"));
      } else if (word.group("single") != null) {
        words.add(flag + word.group("single"));
      } else if (plain != null && plain.matches("(-[\\w-]+=)?[\"'].*")) {
        long line = text.substring(0, word.start() + 1).lines().count();
        throw new UsageException(
            name
                + ": line "
                + line
                + ": the quote in "
                + plain
                + " is not closed at the end of a word");
      } else if (plain != null) {
        words.add(plain);
      }
    }
    return words;
  }
}
