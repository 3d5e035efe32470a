package dev.nonet.answer.print;

import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.print.Book;
import dev.nonet.print.Picture;
import java.util.List;

/**
 * What {@code print} is asked for.
 *
 * @param step the step to mark, counted from 1, or 0 for none
 * @param hint whether that is the next step, even if the explanation does without it
 * @param estimatesLevels whether even a puzzle that the scale cannot rate needs a level
 */
public record PrintRequest(
    Printer printer,
    boolean answers,
    boolean hintPages,
    boolean candidates,
    boolean tintsCages,
    int step,
    boolean hint,
    boolean estimatesLevels) {
  public static final Option FORMAT =
      Option.value("format", "FORMAT", "pdf, svg or png, where no file name tells it.")
          .withAlias("-f");
  static final Option TITLE = Option.value("title", "TEXT", "Head each page with this.");
  private static final Option FIRST_NUMBER =
      Option.value("first-number", "N", "Number the puzzles from N.");
  private static final Option ANSWERS = Option.flag("answers", "Add the solutions.");
  private static final Option TINT_CAGES =
      Option.flag("tint-cages", "Give the cages pale colours.");
  private static final Option CANDIDATES = Option.flag("candidates", "Fill in the candidates.");
  private static final Option STEP = Option.value("step", "N", "Mark step N of the explanation.");
  private static final Option HINT = Option.flag("hint", "Mark the next step.");

  public static final List<Option> MAIN_OPTIONS = List.of(FORMAT, TITLE, ANSWERS, HINT);
  public static final List<Option> DRAWING_OPTIONS =
      List.of(FIRST_NUMBER, CANDIDATES, STEP, TINT_CAGES);

  /** Returns the format that is named, or else the usual one. */
  public static String format(OptionValues given, String usual) {
    return Ids.oneOf("format", given.text(FORMAT, usual), Printer.FORMATS);
  }

  public static PrintRequest read(OptionValues given, String format, FileOptions files) {
    given.requireNotBoth(STEP, HINT);
    int step = (int) given.whole(STEP, 1, Integer.MAX_VALUE, given.isOn(HINT) ? 1 : 0);
    int first = (int) given.whole(FIRST_NUMBER, 0, 999_999_999, 1);
    Book book = null;
    if (format.equals("pdf") && !files.each()) {
      Book plain = Book.create().withFirstNumber(first);
      book = BookOptions.read(given, files.font() == null ? plain : plain.withFont(files.font()));
    }
    Printer printer = new Printer(format, book, files, given.text(TITLE, ""), first);
    if (book == null) {
      checkForPictures(given, printer);
    }
    return new PrintRequest(
        printer,
        given.isOn(ANSWERS),
        given.isOn(BookOptions.HINT_PAGES),
        given.isOn(CANDIDATES),
        given.isOn(TINT_CAGES),
        step,
        given.isOn(HINT),
        given.has(BookOptions.CHAPTERS) || printer.asksForLevel());
  }

  private static void checkForPictures(OptionValues given, Printer printer) {
    boolean each = printer.files().each();
    for (Option forBooks : BookOptions.ALL) {
      if (given.has(forBooks)) {
        throw given.wrong(
            forBooks,
            each
                ? " is for a book, not for a file of each puzzle"
                : " is for a PDF, not for " + printer.format());
      }
    }
    if (given.has(ANSWERS) && !each) {
      throw given.wrong(
          ANSWERS, " is for a PDF or a file of each puzzle, not for one " + printer.format());
    }
    Picture blank = printer.files().style().apply(Printer.blank());
    given.checked(TITLE, () -> printer.requirePrintable(blank.withTitle(printer.title())));
    given.checked(FileOptions.HEADING, () -> printer.requirePrintable(printer.headed(blank, 0)));
  }
}
