package dev.nonet.cli.command;

import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.UsageException;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.GenerateRun;
import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Alphabet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Where a command's results go, and how much else it says. */
record OutputOptions(@Nullable Path file, boolean quiet) {
  static final Option OUTPUT = output("Write to a file, which is replaced only on success.");
  static final Option QUIET =
      Option.flag("quiet", "Show no warnings and no progress.").withAlias("-q");

  static Option output(String description) {
    return Option.value("output", "FILE", description).withAlias("-o");
  }

  static Option format(String description) {
    return Option.value("format", "FORMAT", description).withAlias("-f");
  }

  static OutputOptions read(Arguments given) {
    String file = given.text(OUTPUT);
    return new OutputOptions(file == null ? null : Path.of(file), given.isOn(QUIET));
  }

  /**
   * Refuses a format that is no text. A file's name that promises one gets only a warning, since
   * any name is allowed.
   */
  void checkIsText(Arguments given, Messages messages) {
    String named = given.text(format(""));
    String wanted = named == null ? extension() : named.toLowerCase(Locale.ROOT);
    String advice =
        switch (wanted) {
          case "pdf", "svg", "png" ->
              "only 'nonet print' writes %s, so pipe the puzzles into that".formatted(wanted);
          case "xlsx" -> "xlsx is only read, but a spreadsheet also opens --format csv";
          default -> null;
        };
    if (advice != null && named != null) {
      throw new UsageException(advice);
    } else if (advice != null) {
      messages.add(Messages.Kind.WARNING, file + " gets text whatever its name; " + advice);
    }
  }

  /** Reads the format of puzzles to write: the one named, or else that of the file's extension. */
  @Nullable Format puzzleFormat(Arguments given, Option option) {
    List<Format> writable = new ArrayList<>();
    for (Format format : Format.all()) {
      if (format.canWrite()) {
        writable.add(format);
      }
    }
    if (given.has(option)) {
      return Ids.format(given, option, writable);
    }
    Format implied = Format.byId(extension()).orElse(null);
    return writable.contains(implied) ? implied : null;
  }

  /**
   * Tells a writer that it need not state the symbols, if the user has named both them and a format
   * that has no field for them. Otherwise it would refuse the puzzle.
   */
  static ReadOptions withUnwrittenSymbols(
      @Nullable Alphabet symbols, @Nullable Format named, ReadOptions stated) {
    return symbols == null || named == null || GenerateRun.hasFields(named)
        ? stated
        : stated.withAlphabet(symbols);
  }

  /** Returns what follows the last dot of the file's name in lower case, or the empty string. */
  String extension() {
    String name = file == null ? "" : file.toString().toLowerCase(Locale.ROOT);
    return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
  }

  /** Returns the destination, or says why it cannot be opened and returns null. */
  @Nullable Destination open(Streams streams, Messages messages) {
    try {
      return Destination.open(file, streams);
    } catch (IOException failure) {
      messages.say("cannot write " + file + ": " + Failures.describe(failure));
      return null;
    }
  }
}
