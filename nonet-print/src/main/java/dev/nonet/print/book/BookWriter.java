package dev.nonet.print.book;

import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Pdf;
import dev.nonet.print.page.FigurePages;
import dev.nonet.print.page.PageStyle;
import dev.nonet.print.page.Pages;
import dev.nonet.print.page.TitledDrawing;
import dev.nonet.print.page.Typography;
import dev.nonet.puzzle.Puzzle;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Puts the parts of one book in order, and writes them. */
public final class BookWriter {
  private static final String ANSWERS = "Answers";
  private static final String HINTS = "Hints";
  private static final String RULES = "Rules";

  private final BookSettings settings;
  private final List<BookPuzzle> puzzles;
  private final Pages pages;
  private final TextPages text;
  private final List<Part> parts = new ArrayList<>();
  private final Set<String> explained = new HashSet<>(Set.of(Variants.CUSTOM));

  /** Adds the pages of a part. */
  private interface Body {
    void write() throws IOException;
  }

  /**
   * A part of the book with its own line in the contents. The list is known before its pages are.
   */
  private static final class Part {
    private final String title;
    private final String numbers;
    private final boolean startsOnTheRight;
    private final Body body;
    private int page;

    Part(String title, String numbers, boolean startsOnTheRight, Body body) {
      this.title = title;
      this.numbers = numbers;
      this.startsOnTheRight = startsOnTheRight;
      this.body = body;
    }
  }

  private BookWriter(BookSettings settings, List<BookPuzzle> puzzles, Pdf pdf) {
    this.settings = settings;
    this.puzzles = puzzles;
    pages = new Pages(pdf, settings.pageStyle());
    text = new TextPages(pages.style());
  }

  public static void write(BookSettings settings, List<BookPuzzle> puzzles, OutputStream out)
      throws IOException {
    double leastType = settings.isLargePrint ? Typography.LARGE : Typography.SMALL;
    try (Pdf pdf = new Pdf(settings.title, settings.author, leastType, settings.isGreyscale)) {
      new BookWriter(settings, puzzles, pdf).write();
      pdf.save(out);
    }
  }

  /**
   * Returns whether a puzzle and its answer keep to large print, whatever their number and chapter.
   */
  public static boolean fitsLargePrint(BookSettings settings, BookPuzzle puzzle) {
    PageStyle style = settings.pageStyle();
    long number = settings.firstNumber + 9999L;
    return FigurePages.ofPuzzles(style, ANSWERS, 1).canHold(puzzle.numbered(number, true))
        && puzzle
            .answer(number, true)
            .map(FigurePages.ofAnswers(style, ANSWERS)::canHold)
            .orElse(true);
  }

  private void write() throws IOException {
    planParts(Chapter.of(puzzles, settings));
    if (settings.hasTitlePage) {
      addBare(text.opening(settings.title, settings.subtitle, settings.author));
      pages.pdf().addBookmark(settings.title.isEmpty() ? "Title" : settings.title, 1, false);
    }
    if (!settings.imprint.isEmpty()) {
      addBare(text.imprint(settings.imprint));
    }
    pages.turnToRightHand();
    int contentsPage = pages.next();
    List<Consumer<Canvas>> contents =
        settings.hasContents
            ? text.contents(
                parts.stream()
                    .map(it -> new TextPages.Entry(it.title, it.numbers, () -> it.page))
                    .toList())
            : List.of();
    contents.forEach(page -> pages.addBlank());
    if (settings.hasContents) {
      pages.pdf().addBookmark("Contents", contentsPage, false);
    }
    for (Part part : parts) {
      if (part.startsOnTheRight) {
        pages.turnToRightHand();
      }
      part.page = pages.next();
      pages.pdf().addBookmark(part.title, part.page, false);
      part.body.write();
    }
    for (int i = 0; i < contents.size(); i++) {
      pages.fill(contentsPage + i, "", contents.get(i));
    }
    // A bound book has a back to its last leaf.
    pages.turnToRightHand();
    if (pages.style().faces()) {
      pages.pdf().showFacingPages();
    }
  }

  private void planParts(List<Chapter> chapters) {
    boolean byVariant = settings.chapters == BookSettings.Chapters.BY_VARIANT;
    if (settings.hasRulesPages) {
      String title = "How to play";
      List<Puzzle> all = puzzles.stream().map(BookPuzzle::puzzle).toList();
      parts.add(new Part(title, "", true, () -> addRules(title, Lesson.basic(all))));
      for (String name : byVariant ? List.<String>of() : newVariantsIn(puzzles)) {
        parts.add(new Part(name + " rules", "", false, () -> addRules(name)));
      }
    }
    Map<Long, String> hints = new LinkedHashMap<>();
    List<TitledDrawing> answers = new ArrayList<>();
    boolean namesVariants = puzzles.stream().anyMatch(it -> !it.variant().equals(Variants.CLASSIC));
    for (Chapter chapter : chapters) {
      List<TitledDrawing> drawings = new ArrayList<>();
      for (BookPuzzle puzzle : chapter.puzzles()) {
        long number = chapter.first() + drawings.size();
        drawings.add(puzzle.numbered(number, namesVariants));
        puzzle.answer(number, settings.isLargePrint).ifPresent(answers::add);
        if (!puzzle.hint().isEmpty()) {
          hints.put(number, puzzle.hint());
        }
      }
      String title = chapter.name().isEmpty() ? "Puzzles" : chapter.name();
      parts.add(new Part(title, chapter.numbers(), true, () -> addChapter(chapter, drawings)));
    }
    if (!hints.isEmpty()) {
      parts.add(new Part(HINTS, "", true, () -> add(HINTS, text.hints(HINTS, hints))));
    }
    if (!answers.isEmpty()) {
      parts.add(new Part(ANSWERS, "", true, () -> addAnswers(answers)));
    }
  }

  /**
   * Returns the variants of some puzzles that have no page of rules yet, and are now to get one.
   */
  private List<String> newVariantsIn(List<BookPuzzle> some) {
    List<String> names =
        some.stream()
            .flatMap(it -> Variants.partsOf(it.puzzle()).stream())
            .distinct()
            .filter(it -> !explained.contains(it))
            .toList();
    explained.addAll(names);
    return names;
  }

  private void addChapter(Chapter chapter, List<TitledDrawing> drawings) throws IOException {
    if (!chapter.name().isEmpty()) {
      String numbers = (drawings.size() == 1 ? "Puzzle " : "Puzzles ") + chapter.numbers();
      addBare(text.opening(chapter.name(), numbers, ""));
    }
    for (String name :
        settings.hasRulesPages ? newVariantsIn(chapter.puzzles()) : List.<String>of()) {
      pages.pdf().addBookmark(name + " rules", pages.next(), true);
      addRules(name);
    }
    FigurePages.ofPuzzles(pages.style(), chapter.name(), settings.perPage).add(drawings, pages);
  }

  private void addRules(String variant) throws IOException {
    List<Puzzle> having =
        puzzles.stream()
            .map(BookPuzzle::puzzle)
            .filter(it -> Variants.partsOf(it).contains(variant))
            .toList();
    addRules(variant, Lesson.of(variant, having));
  }

  private void addRules(String heading, Lesson lesson) throws IOException {
    boolean tintsCages = puzzles.stream().anyMatch(it -> it.drawing().tintsCages());
    add(RULES, text.rules(heading, RULES, lesson, tintsCages));
  }

  private void addAnswers(List<TitledDrawing> answers) throws IOException {
    if (settings.hasTitlePage || settings.chapters != BookSettings.Chapters.NONE) {
      addBare(text.opening(ANSWERS, "", ""));
    }
    FigurePages.ofAnswers(pages.style(), ANSWERS).add(answers, pages);
  }

  private void add(String section, List<Consumer<Canvas>> bodies) throws IOException {
    for (Consumer<Canvas> body : bodies) {
      pages.add(section, body);
    }
  }

  private void addBare(List<Consumer<Canvas>> bodies) throws IOException {
    for (Consumer<Canvas> body : bodies) {
      pages.addBare(body);
    }
  }
}
