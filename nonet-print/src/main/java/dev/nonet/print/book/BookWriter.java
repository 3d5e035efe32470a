package dev.nonet.print.book;

import static dev.nonet.print.book.TextPages.HINTS;
import static dev.nonet.print.book.TextPages.RULES;

import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Pdf;
import dev.nonet.print.page.FigurePages;
import dev.nonet.print.page.PageStyle;
import dev.nonet.print.page.Pages;
import dev.nonet.print.page.TitledScene;
import dev.nonet.print.page.Typography;
import dev.nonet.puzzle.Puzzle;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Puts the parts of one book in order, and writes them. */
public final class BookWriter {
  private static final String ANSWERS = "Answers";
  private static final String BASICS = "How to play";

  private final BookSettings settings;
  private final List<Chapter> chapters;
  private final SortedMap<Long, BookPuzzle> byNumber = new TreeMap<>();
  private final List<Puzzle> puzzles;
  private final Pages pages;
  private final TextPages text;

  /** The variants that need no further page of rules. */
  private final Set<String> explained = new HashSet<>(Set.of(Variants.CUSTOM));

  /** Adds the pages of a part. */
  private interface Body {
    void write() throws IOException;
  }

  /** A part of the book with its own line in the contents. Only a chapter has numbers. */
  private record Part(String title, String numbers, boolean startsOnTheRight, Body body) {
    String line() {
      return numbers.isEmpty() ? title : title + " (" + numbers + ")";
    }
  }

  private BookWriter(BookSettings settings, List<BookPuzzle> puzzles, Pdf pdf) {
    this.settings = settings;
    this.puzzles = puzzles.stream().map(BookPuzzle::puzzle).toList();
    chapters = Chapter.of(puzzles, settings);
    chapters.forEach(chapter -> byNumber.putAll(chapter.puzzles()));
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
    if (settings.hasTitlePage) {
      pages.addBare(text.opening(settings.title, settings.subtitle, settings.author));
      pages.pdf().addBookmark(settings.title.isEmpty() ? "Title" : settings.title, 1, false);
    }
    if (!settings.imprint.isEmpty()) {
      pages.addBare(text.imprint(settings.imprint));
    }
    pages.turnToRightHand();

    // The contents get their pages now, and are painted once every part has its own.
    List<Part> parts = parts();
    List<Integer> firstPages = new ArrayList<>();
    List<Consumer<Canvas>> contents = List.of();
    int contentsPage = pages.next();
    if (settings.hasContents) {
      contents = text.contents(parts.stream().map(Part::line).toList(), firstPages::get);
      contents.forEach(page -> pages.addBlank());
      pages.pdf().addBookmark("Contents", contentsPage, false);
    }
    for (Part part : parts) {
      if (part.startsOnTheRight) {
        pages.turnToRightHand();
      }
      firstPages.add(pages.next());
      pages.pdf().addBookmark(part.title, pages.next(), false);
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

  private List<Part> parts() {
    List<Part> parts = new ArrayList<>();
    if (settings.hasRulesPages) {
      parts.add(new Part(BASICS, "", true, () -> addRules(BASICS, RulesPage.basic(puzzles))));
    }
    if (settings.chapters != BookSettings.Chapters.BY_VARIANT) {
      for (String name : toExplain(puzzles)) {
        parts.add(new Part(name + " rules", "", false, () -> addRules(name)));
      }
    }
    for (Chapter chapter : chapters) {
      String title = chapter.name().isEmpty() ? "Puzzles" : chapter.name();
      parts.add(new Part(title, chapter.numbers(), true, () -> addChapter(chapter)));
    }
    SortedMap<Long, BookPuzzle> hinted = new TreeMap<>(byNumber);
    hinted.values().removeIf(it -> it.hint().isEmpty());
    if (!hinted.isEmpty()) {
      parts.add(new Part(HINTS, "", true, () -> pages.addAll(HINTS, text.hints(hinted))));
    }
    if (byNumber.values().stream().anyMatch(it -> it.solution() != null)) {
      parts.add(new Part(ANSWERS, "", true, this::addAnswers));
    }
    return parts;
  }

  /** Returns the variants of some puzzles that are now to get their page of rules. */
  private List<String> toExplain(List<Puzzle> some) {
    List<String> names = new ArrayList<>();
    for (Puzzle puzzle : settings.hasRulesPages ? some : List.<Puzzle>of()) {
      Variants.partsOf(puzzle).stream().filter(explained::add).forEach(names::add);
    }
    return names;
  }

  private void addChapter(Chapter chapter) throws IOException {
    SortedMap<Long, BookPuzzle> own = chapter.puzzles();
    if (settings.hasDividers && !chapter.name().isEmpty()) {
      String numbers = (own.size() == 1 ? "Puzzle " : "Puzzles ") + chapter.numbers();
      pages.addBare(text.opening(chapter.name(), numbers, ""));
    }
    for (String name : toExplain(own.values().stream().map(BookPuzzle::puzzle).toList())) {
      pages.pdf().addBookmark(name + " rules", pages.next(), true);
      addRules(name);
    }
    boolean namesVariants =
        byNumber.values().stream().anyMatch(it -> !it.variant().equals(Variants.CLASSIC));
    Stream<TitledScene> drawings =
        own.entrySet().stream().map(it -> it.getValue().numbered(it.getKey(), namesVariants));
    FigurePages.ofPuzzles(pages.style(), chapter.name(), settings.perPage)
        .add(drawings.iterator(), pages);
  }

  private void addRules(String variant) throws IOException {
    List<Puzzle> having =
        puzzles.stream().filter(it -> Variants.partsOf(it).contains(variant)).toList();
    addRules(variant, RulesPage.of(variant, having));
  }

  private void addRules(String heading, RulesPage page) throws IOException {
    boolean tintsCages = byNumber.values().stream().anyMatch(it -> it.drawing().tintsCages());
    pages.addAll(RULES, text.rules(heading, page, tintsCages));
  }

  private void addAnswers() throws IOException {
    if (settings.hasDividers
        && (settings.hasTitlePage || settings.chapters != BookSettings.Chapters.NONE)) {
      pages.addBare(text.opening(ANSWERS, "", ""));
    }
    Stream<TitledScene> answers =
        byNumber.entrySet().stream()
            .flatMap(it -> it.getValue().answer(it.getKey(), settings.isLargePrint).stream());
    FigurePages.ofAnswers(pages.style(), ANSWERS).add(answers.iterator(), pages);
  }
}
