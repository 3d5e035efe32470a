package dev.nonet.answer.print;

import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.print.Book;
import dev.nonet.print.Paper;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The options that only a book takes. */
public final class BookOptions {
  private static final Option PAPER =
      Option.value("paper", "SIZE", "a4 (the default), a5, letter, 6x9in, 170x240mm...");
  private static final Option MARGIN =
      Option.value("margin", "LENGTH", "15mm, or top,right,bottom,left: 15,12,18,12mm.");
  private static final Option GUTTER =
      Option.value("gutter", "LENGTH", "Facing pages, with this much more at the spine.");
  private static final Option PER_PAGE =
      Option.value("per-page", "N", "Puzzles on a page: 1 (the default), 2, 4 or 6.");
  private static final Option TITLE_PAGE = Option.flag("title-page", "Start with a title page.");
  private static final Option SUBTITLE =
      Option.value("subtitle", "TEXT", "A subtitle for the title page.");
  private static final Option AUTHOR =
      Option.value("author", "TEXT", "An author for the title page.");
  private static final Option IMPRINT =
      Option.value(
          "imprint", "TEXT", "Lines for the back of the title page: copyright, ISBN and so on.");
  private static final Option CONTENTS = Option.flag("contents", "Add a table of contents.");
  private static final Option RULES_PAGES =
      Option.flag("rules-pages", "Explain each variant, with an example.");
  static final Option CHAPTERS =
      Option.value("chapters", "KEY", "Sort into chapters by level or variant.");
  private static final Option NO_DIVIDERS =
      Option.flag("no-dividers", "Leave out the pages that announce a chapter or the answers.");
  static final Option HINT_PAGES = Option.flag("hint-pages", "Add a first hint for each puzzle.");
  private static final Option LARGE_PRINT =
      Option.flag("large-print", "Use no type under 16 points.");
  private static final Option GREYSCALE = Option.flag("greyscale", "Use black ink alone.");

  public static final List<Option> PAGES =
      List.of(PAPER, PER_PAGE, MARGIN, GUTTER, LARGE_PRINT, GREYSCALE);
  public static final List<Option> PARTS =
      List.of(
          TITLE_PAGE,
          SUBTITLE,
          AUTHOR,
          IMPRINT,
          CONTENTS,
          CHAPTERS,
          NO_DIVIDERS,
          RULES_PAGES,
          HINT_PAGES);
  static final List<Option> ALL = Stream.concat(PAGES.stream(), PARTS.stream()).toList();

  private final OptionValues given;
  private Book book;

  private BookOptions(OptionValues given, Book book) {
    this.given = given;
    this.book = book;
  }

  /** Returns a book with all that the options add to it. */
  static Book read(OptionValues given, Book plain) {
    return new BookOptions(given, plain).read();
  }

  private Book read() {
    apply(PAPER, it -> it.withPaper(paper()));
    apply(MARGIN, this::withMargins);
    apply(GUTTER, it -> it.withGutter(Lengths.one(given, GUTTER, "5mm or 0.25in")));
    apply(
        PER_PAGE,
        it -> it.withPerPage(Integer.parseInt(given.choice(PER_PAGE, "1", "2", "4", "6"))));
    apply(PrintRequest.TITLE, it -> it.withTitle(given.text(PrintRequest.TITLE, "")));
    apply(TITLE_PAGE, Book::withTitlePage);
    apply(SUBTITLE, it -> it.withSubtitle(given.text(SUBTITLE, "")));
    apply(AUTHOR, it -> it.withAuthor(given.text(AUTHOR, "")));
    apply(IMPRINT, it -> it.withImprint(given.text(IMPRINT, "")));
    List.of(TITLE_PAGE, SUBTITLE, AUTHOR, IMPRINT)
        .forEach(it -> given.requireOnlyWith(it, PrintRequest.TITLE));
    apply(CONTENTS, Book::withContents);
    apply(CHAPTERS, this::withChapters);
    apply(NO_DIVIDERS, Book::withoutDividers);
    apply(RULES_PAGES, Book::withRulesPages);
    apply(LARGE_PRINT, Book::withLargePrint);
    apply(GREYSCALE, Book::withGreyscale);
    return book;
  }

  private void apply(Option option, UnaryOperator<Book> change) {
    if (given.has(option)) {
      book = given.checked(option, () -> change.apply(book));
    }
  }

  private Paper paper() {
    String text = given.text(PAPER, "").strip();
    double[] sides = Lengths.parse(text, "[x×]");
    if (sides.length == 2) {
      return Paper.of(sides[0], sides[1]);
    }
    for (Paper named : Paper.all()) {
      if (named.id().equalsIgnoreCase(text)) {
        return named;
      }
    }
    String takes = "a4, a5, letter, or a size with its unit such as 6x9in or 170x240mm";
    throw given.wrong(PAPER, " takes " + takes + ", not '" + text + "'");
  }

  private Book withMargins(Book plain) {
    String text = given.text(MARGIN, "");
    double[] sides = Lengths.parse(text, ",");
    // Two are refused, as 12,5mm may well mean twelve and a half.
    return switch (sides.length) {
      case 1 -> plain.withMargins(sides[0], sides[0], sides[0], sides[0]);
      case 4 -> plain.withMargins(sides[0], sides[1], sides[2], sides[3]);
      default ->
          throw given.wrong(
              MARGIN,
              " takes a length such as 12.5mm, or four for top, right, bottom and left such as 1,0.5,1,0.5in, not '"
                  + text
                  + "'");
    };
  }

  private Book withChapters(Book plain) {
    String key =
        Ids.oneOf("kind of chapter", given.text(CHAPTERS, ""), List.of("level", "variant"));
    return key.equals("level") ? plain.withChaptersByLevel() : plain.withChaptersByVariant();
  }
}
