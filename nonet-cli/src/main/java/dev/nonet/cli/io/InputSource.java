package dev.nonet.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.Puzzles;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One INPUT of a command: a file, the text of a puzzle, or standard input. */
public final class InputSource {
  /** The cells of a 4x4. Any word would pass for a smaller puzzle. */
  private static final int SHORTEST_PUZZLE_IN_LETTERS = 16;

  private enum Origin {
    STANDARD_INPUT,
    FILE,
    TEXT
  }

  private final Origin origin;
  private final String argument;
  private final String name;
  private final Streams streams;

  private InputSource(Origin origin, String argument, String name, Streams streams) {
    this.origin = origin;
    this.argument = argument;
    this.name = name;
    this.streams = streams;
  }

  /** Returns a source for each argument, or standard input if there is none. */
  public static List<InputSource> of(List<String> arguments, Streams streams) {
    List<InputSource> sources = new ArrayList<>();
    for (String argument : arguments.isEmpty() ? List.of("-") : arguments) {
      if (argument.equals("-")) {
        sources.add(new InputSource(Origin.STANDARD_INPUT, argument, "standard input", streams));
      } else if (isFile(argument) || !isPuzzleText(argument)) {
        sources.add(new InputSource(Origin.FILE, argument, argument, streams));
      } else {
        sources.add(
            new InputSource(Origin.TEXT, argument, "argument " + (sources.size() + 1), streams));
      }
    }
    return sources;
  }

  private static boolean isFile(String argument) {
    return !argument.isEmpty() && new File(argument).exists();
  }

  /** Tells a puzzle, even a damaged one, from the name of a file that does not exist. */
  public static boolean isPuzzleText(String argument) {
    int letters = 0;
    int others = 0;
    for (int i = 0; i < argument.length(); i++) {
      char character = argument.charAt(i);
      letters += Character.isLetter(character) ? 1 : 0;
      others += "0123456789._-*".indexOf(character) >= 0 ? 1 : 0;
    }
    if (argument.contains("\n") || argument.contains("://") || letters == 0) {
      return true;
    }
    if (isSettersText(argument)) {
      return true;
    }
    if (argument.length() < SHORTEST_PUZZLE_IN_LETTERS && !argument.contains(":")) {
      return false;
    }
    boolean hasFolderOrExtension = argument.matches(".*/.*|.*\\.(?!x*$)[a-z]\\w*");
    if (others > 4 * letters && !hasFolderOrExtension) {
      return true;
    }
    try {
      Puzzles.parsePosition(argument);
      return true;
    } catch (PuzzleFormatException unreadable) {
      return !hasFolderOrExtension && !argument.matches("[\\w -]{1,40}");
    }
  }

  /**
   * Such a text has dots and slashes as a path does, and must be named as a puzzle when damaged.
   */
  private static boolean isSettersText(String argument) {
    return argument.matches(
            "(empty |(fpuz(zles)?|scl|ctc)N4|N4Ig|\\{\"|\\.(Anti|Strict|NoBoxes|Windoku|Disjoint|Global|Dutch)).*")
        || argument.matches(
            "\\.(?=.*~.)[^/]*|.*(; |f-puzzles\\.com/\\?|sudoku(pad|maker)\\.app/).*");
  }

  /** Returns what messages call it. */
  public String name() {
    return name;
  }

  /** Returns whether a person is to type it. */
  public boolean isKeyboard() {
    return origin == Origin.STANDARD_INPUT && streams.isTerminal(Streams.IN);
  }

  /** Returns whether a read may have to wait for another program or a person. */
  public boolean mayStall() {
    return origin != Origin.TEXT && !file().isFile();
  }

  /** Returns the number of bytes, or 0 if that is unknown. */
  public long length() {
    return origin == Origin.TEXT ? argument.length() : file().length();
  }

  /** Returns whether this is read from that file. */
  public boolean is(Path other) {
    try {
      return origin != Origin.TEXT && Files.isSameFile(file().toPath(), other);
    } catch (IOException missing) {
      return false;
    }
  }

  private File file() {
    return origin == Origin.STANDARD_INPUT && streams.areStandard()
        ? Streams.path(Streams.IN).toFile()
        : new File(argument);
  }

  public InputStream open() throws IOException {
    if (origin == Origin.STANDARD_INPUT) {
      return new Unclosed(streams.in());
    }
    if (origin == Origin.TEXT) {
      return new ByteArrayInputStream(argument.getBytes(UTF_8));
    }
    File file = file();
    if (!file.exists()) {
      throw new NoSuchFileException(argument);
    }
    if (file.isDirectory()) {
      throw new IOException("this is a folder; name the files in it");
    }
    if (!file.canRead()) {
      throw new AccessDeniedException(argument);
    }
    return new FileInputStream(file);
  }

  /** Reads it through once more to count its lines. Returns -1 where that cannot be done. */
  public long countLines() {
    if (origin == Origin.STANDARD_INPUT || mayStall()) {
      return -1;
    }
    try (InputStream in = open()) {
      byte[] buffer = new byte[1 << 16];
      long lines = 0;
      for (int length = in.read(buffer); length > 0; length = in.read(buffer)) {
        for (int i = 0; i < length; i++) {
          lines += buffer[i] == '\n' ? 1 : 0;
        }
      }
      return Math.max(1, lines);
    } catch (IOException reportedByTheReader) {
      return -1;
    }
  }

  /** Standard input may be named twice, so the first reader must leave it open. */
  private static final class Unclosed extends FilterInputStream {
    Unclosed(InputStream in) {
      super(in);
    }

    @Override
    public void close() {}
  }
}
