package dev.nonet.answer.print;

import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.print.Book;
import dev.nonet.print.Paper;
import dev.nonet.print.Picture;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.List;

/**
 * What {@code print} is asked for.
 *
 * @param format one of {@link Printer#FORMATS}
 * @param step the step to mark, counted from 1, or 0 for none
 * @param hint whether that is the next step, even if the explanation does without it
 */
public record PrintRequest(
    String format, Printer printer, boolean answers, boolean candidates, int step, boolean hint) {
  public static final Option FORMAT =
      Option.value("format", "FORMAT", "pdf, svg or png, where no file name tells it.")
          .withAlias("-f");
  private static final Option TITLE = Option.value("title", "TEXT", "Head each page with this.");
  private static final Option PAPER = Option.value("paper", "SIZE", "a4 (the default) or letter.");
  private static final Option PER_PAGE =
      Option.value("per-page", "N", "1 (the default), 2, 4 or 6.");
  private static final Option ANSWERS = Option.flag("answers", "Add the solutions at the back.");
  private static final Option CANDIDATES = Option.flag("candidates", "Fill in the candidates.");
  private static final Option STEP = Option.value("step", "N", "Mark step N of the explanation.");
  private static final Option HINT = Option.flag("hint", "Mark the next step.");

  public static final List<Option> OPTIONS =
      List.of(FORMAT, TITLE, PAPER, PER_PAGE, ANSWERS, CANDIDATES, STEP, HINT);

  /** Takes the format to use if none is named. */
  public static PrintRequest read(OptionValues given, String usualFormat) {
    String format = Ids.oneOf("format", given.text(FORMAT, usualFormat), Printer.FORMATS);
    given.requireNotBoth(STEP, HINT);
    int step = (int) given.whole(STEP, 1, Integer.MAX_VALUE, given.isOn(HINT) ? 1 : 0);
    try {
      Printer printer = format.equals("pdf") ? book(given) : picture(given, format);
      return new PrintRequest(
          format, printer, given.isOn(ANSWERS), given.isOn(CANDIDATES), step, given.isOn(HINT));
    } catch (IllegalArgumentException unprintable) {
      throw given.wrong(TITLE, ": " + unprintable.getMessage());
    }
  }

  private static Printer book(OptionValues given) {
    String perPage = given.text(PER_PAGE, "1");
    if (!perPage.matches("[1246]")) {
      throw given.wrong(PER_PAGE, " takes 1, 2, 4 or 6, not '" + perPage + "'");
    }
    Book book =
        Book.create()
            .withPaper(Ids.oneOf("paper", given.text(PAPER, "a4"), Paper.all()))
            .withPerPage(Integer.parseInt(perPage))
            .withTitle(given.text(TITLE, ""));
    return new Printer(book, false, "");
  }

  private static Printer picture(OptionValues given, String format) {
    for (Option forBooks : List.of(PAPER, PER_PAGE, ANSWERS)) {
      if (given.has(forBooks)) {
        throw given.wrong(forBooks, " is for a PDF, not for " + format);
      }
    }
    String title = given.text(TITLE, "");
    Printer printer = new Printer(null, format.equals("png"), title);
    printer.requirePrintable(Picture.of(Position.of(Puzzle.of(Grid.empty(1)))).withTitle(title));
    return printer;
  }
}
