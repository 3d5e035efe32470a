package dev.nonet.print;

import static dev.nonet.print.PdfText.pages;
import static dev.nonet.print.PdfText.texts;
import static dev.nonet.print.SamplePictures.CLASSIC;
import static dev.nonet.print.SamplePictures.FONT;
import static dev.nonet.print.SamplePictures.RARE_LETTER;
import static dev.nonet.print.SamplePictures.SOLUTION;
import static dev.nonet.print.SamplePictures.marks;
import static dev.nonet.print.SamplePictures.pdf;
import static dev.nonet.print.SamplePictures.picture;
import static dev.nonet.print.SamplePictures.select;
import static dev.nonet.print.SamplePictures.withRules;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineNode;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The parts of a book that is to be bound and sold. */
class EditionTest {
  private static final Book PAPERBACK =
      Book.create().withPaper(Paper.of(432, 648)).withGutter(18).withTitle("Sampler");
  private static final Picture PLAIN = picture(CLASSIC).withAnswer(SOLUTION);
  private static final Picture KILLER =
      picture(CLASSIC.withRule(Rule.parse(9, "cage 13 r1c1 r1c2"))).withAnswer(SOLUTION);
  private static final List<Picture> MIXED =
      List.of(
          PLAIN.withLevel("Hard").withHint("Try box 1."),
          KILLER.withLevel("Easy"),
          PLAIN.withLevel("easy"),
          KILLER);
  private static final Layout SAMURAI =
      Layout.of(Shape.overlapping(9, new int[][] {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}));
  private static final Book WHOLE =
      PAPERBACK
          .withAuthor("Nobody")
          .withImprint("First edition\n\nISBN 0")
          .withContents()
          .withRulesPages();

  @Test
  void partsStartOnTheRightWhereTheContentsAndTheBookmarksSay() throws IOException {
    byte[] pdf = pdf(WHOLE.withChaptersByVariant().withFirstNumber(41), MIXED);
    List<String> pages = texts(pdf);
    assertThat(pages).hasSize(18).startsWith("SamplerNobody", "First edition ISBN 0");
    assertThat(pages.get(2))
        .isEqualTo("SamplerContentsHow to play5Classic (41–42)7Killer (43–44)11Hints15Answers173");
    assertThat(List.of(4, 6, 10, 16)).allMatch(number -> pages.get(number - 1).isEmpty());
    assertThat(pages.get(6)).isEqualTo("ClassicPuzzles 41–42");
    assertThat(pages.get(7)).contains("41 · Classiceasy").endsWith("8");
    assertThat(pages.get(11)).contains("A dashed cage", "Example", "Solution");
    assertThat(pages.get(14)).contains("42Try box 1.");
    try (PDDocument document = Loader.loadPDF(pdf)) {
      assertThat(document.getDocumentInformation().getAuthor()).isEqualTo("Nobody");
      assertThat(bookmarks(document.getDocumentCatalog().getDocumentOutline(), document))
          .containsSubsequence(
              "Contents:3",
              "Killer:11",
              "Killer rules:12",
              "43 · Killer:13",
              "Hints:15",
              "Answers:17",
              "44:18");
    }
  }

  private static List<String> bookmarks(PDOutlineNode parent, PDDocument document)
      throws IOException {
    List<String> found = new ArrayList<>();
    for (PDOutlineItem item : parent.children()) {
      found.add(
          item.getTitle()
              + ":"
              + (document.getPages().indexOf(item.findDestinationPage(document)) + 1));
      found.addAll(bookmarks(item, document));
    }
    return found;
  }

  @Test
  void levelsRunFromEasyUpInAnyLetterCase() throws IOException {
    assertThat(texts(pdf(WHOLE.withChaptersByLevel(), MIXED)).get(2))
        .containsSubsequence("Killer rules", "Easy (1–2)", "Hard (3)", "More puzzles (4)");
  }

  @Test
  void marginsAreMirroredAndStayBlank() throws IOException {
    List<List<TextPosition>> pages = pages(pdf(WHOLE.withMargins(20, 30, 40, 50), MIXED));
    assertThat(pages.size()).isEven();
    for (int i = 0; i < pages.size(); i++) {
      double left = i % 2 == 0 ? 68 : 30;
      assertThat(pages.get(i))
          .allMatch(
              it ->
                  it.getX() > left - 0.1
                      && it.getEndX() < left + 334.1
                      && it.getY() > 20
                      && it.getY() < 608);
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PAPERBACK.withGutter(300))
        .withMessageContaining("2 inches");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PAPERBACK.withMargins(Double.NaN, 0, 0, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> Paper.of(6, 9));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 6})
  void largePrintHasNoSmallerTypeOnAnyPage(int perPage) throws IOException {
    List<Picture> pictures = new ArrayList<>(MIXED);
    pictures.add(
        withRules("x r1c1 r1c2", "whisper r2c1-r2c3", "sandwich 35 r3c1-r3c9", "anti-king")
            .withTitle("1000 ".repeat(9)));
    pictures.add(
        withRules(
            "little-killer 22 r1c3-r3c1",
            "little-killer 33 r1c5-r5c9",
            "little-killer 44 r1c1-r9c9"));
    pictures.add(withRules(SAMURAI));
    byte[] pdf = pdf(WHOLE.withLargePrint().withPerPage(perPage), pictures);
    assertThat(pages(pdf).stream().flatMap(List::stream))
        .hasSizeGreaterThan(2000)
        .allMatch(it -> it.getFontSize() >= 16);
  }

  @Test
  void largePrintRefusesWhatThePageCannotHold() {
    Picture large = picture(Puzzle.of(Grid.empty(25).with(0, 25)));
    assertThat(PAPERBACK.problemWith(large, Limits.NONE)).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> pdf(PAPERBACK.withLargePrint(), List.of(PLAIN, large)))
        .withMessageStartingWith("puzzle 2: large print needs a larger page");
  }

  @Test
  void theSmallestPaperStillHoldsEveryPart() throws IOException {
    Book tiny =
        Book.create()
            .withPaper(Paper.of(180, 180))
            .withPerPage(6)
            .withTitle("Long ".repeat(59))
            .withContents()
            .withRulesPages();
    assertThat(String.join("", texts(pdf(tiny, MIXED)))).contains("Contents", "Killer", "Answers");
  }

  @Test
  void namesVariants() {
    assertThat(
            Stream.of(
                    PLAIN,
                    withRules(Layout.of(6), "cage 3 r1c1 r1c2"),
                    withRules(Layout.CLASSIC.withWindows().withDiagonals()),
                    withRules(Layout.CLASSIC.withExtraHouse(0, 10, 20, 30, 40, 50, 60, 70, 79)),
                    withRules(SAMURAI),
                    withRules(
                        "black-dot r1c1 r1c2",
                        "negative-white",
                        "and (anti-knight) (little-killer 3 r1c2 r2c1)"),
                    withRules("odd r1c1", "v r1c1 r1c2", "anti-king", "r1c1 < r9c9"))
                .map(Picture::variantName))
        .containsExactly(
            "Classic",
            "6x6 Killer",
            "Diagonal + Windoku",
            "Extra Regions",
            "Samurai",
            "Little Killer + Kropki + Anti-Knight",
            "Mixed");
  }

  @Test
  void aSamuraiTakesALargerPlaceThanWasAskedFor() throws IOException {
    List<Picture> four = List.of(PLAIN, PLAIN, PLAIN, withRules(SAMURAI));
    assertThat(texts(pdf(PAPERBACK.withPerPage(4), four)).get(1)).startsWith("Sampler4 · Samurai");
  }

  @Test
  void aWordokuIsNamedAndKeepsItsWordToItself() throws IOException {
    Picture wordoku = picture(CLASSIC.withAlphabet(Alphabet.of(List.of("WORDPLAYS".split("")))));
    assertThat(wordoku.variantName()).isEqualTo("Wordoku");
    assertThat(String.join("", texts(pdf(PAPERBACK.withRulesPages(), List.of(wordoku)))))
        .contains("The letters listed", "Symbols: A D L O P R S W Y");
  }

  @Test
  void chineseNumeralsSpellNoWord() {
    Picture numerals = picture(CLASSIC.withAlphabet(Alphabet.of(List.of("一二三四五六七八九".split("")))));
    assertThat(numerals.variantName()).isEqualTo("Classic");
    assertThat(SamplePictures.caption(numerals)).endsWith("一 二 三 四 五 六 七 八 九");
  }

  @Test
  void theAnswerToAWordokuShadesItsWord() {
    Picture wordoku =
        picture(
                Puzzles.parse("..3..4.2.1.3.3.1")
                    .withAlphabet(Alphabet.of(List.of("W", "O", "R", "D"))))
            .withAnswer(Puzzles.parse("1234341221434321").givens());
    Picture digits = picture(Puzzles.parse("1234341221434321"));

    assertThat(marks(wordoku, "word")).isEmpty();
    assertThat(marks(digits, "word")).isEmpty();
    // The top row, and not the bottom one, which has the word backwards.
    assertThat(marks(wordoku.answer().orElseThrow(), "word"))
        .singleElement()
        .asString()
        .startsWith("M18 18L18 108");
  }

  @Test
  void dividersCanBeLeftOut() throws IOException {
    Book book = Book.create().withChaptersByVariant().withContents().withPerPage(2);

    assertThat(texts(pdf(book, MIXED))).hasSize(8).contains("ClassicPuzzles 1–2", "Answers");
    assertThat(texts(pdf(book.withoutDividers(), MIXED)))
        .hasSize(5)
        .startsWith("ContentsClassic (1–2)2Killer (3–4)3Hints4Answers51");
  }

  @Test
  void aPageOfRulesStatesTheBooksRuleAndHowItsExampleDiffers() throws IOException {
    List<Picture> pictures =
        List.of(
            withRules("whisper r1c1-r1c3"),
            withRules("x r1c1 r1c2", "negative-xv"),
            withRules("x r1c1 r1c2"));
    List<String> pages = texts(pdf(Book.create().withRulesPages(), pictures));
    assertThat(pages.get(1))
        .containsSubsequence("at least 5", "In the example", "at least 3")
        .doesNotContain("differs");
    assertThat(pages.get(2))
        .contains("sum to 10", "Where a puzzle differs")
        .doesNotContain("neither");
  }

  @Test
  void aFontSetsTitlesThatTheBuiltInOneCannot() throws IOException {
    assertThatIllegalArgumentException().isThrownBy(() -> PAPERBACK.withTitle(RARE_LETTER));
    Picture titled = PLAIN.withTitle(RARE_LETTER);
    assertThat(
            texts(pdf(PAPERBACK.withFont(FONT).withTitle(RARE_LETTER + "!"), List.of(titled)))
                .get(0))
        .startsWith(RARE_LETTER + "!1 · " + RARE_LETTER);
    assertThat(titled.withFont(FONT).fontProblem()).isEmpty();
    assertThat(titled.withFont(FONT).svg()).contains("@font-face{font-family:'Nonet Title'");
    assertThatIOException()
        .isThrownBy(() -> TitleFont.read(new ByteArrayInputStream(new byte[2])))
        .withMessageContaining("not a TrueType");
  }

  @Test
  void greyscaleHasNoColour() throws IOException {
    for (boolean isGrey : List.of(false, true)) {
      byte[] pdf =
          pdf(isGrey ? PAPERBACK.withGreyscale() : PAPERBACK, List.of(KILLER.withTintedCages()));
      try (PDDocument document = Loader.loadPDF(pdf);
          InputStream page = document.getPage(0).getContents()) {
        assertThat(new String(page.readAllBytes(), UTF_8).contains(" rg\n")).isEqualTo(!isGrey);
      }
    }
  }

  @Test
  void cagesThatTouchDifferInTint() {
    String[] cells =
        IntStream.range(0, 81)
            .mapToObj(cell -> "cage " + Layout.CLASSIC.cellName(cell))
            .toArray(String[]::new);
    Picture picture = withRules(cells).withTintedCages();
    Map<String, String> byPlace = new TreeMap<>(Comparator.comparing(EditionTest::readingOrder));
    List<String> tints = select(picture, "//g[@class='tint']/path/@fill");
    List<String> outlines = select(picture, "//g[@class='tint']/path/@d");
    IntStream.range(0, 81).forEach(i -> byPlace.put(outlines.get(i), tints.get(i)));
    List<String> grid = List.copyOf(byPlace.values());
    for (int cell = 0; cell < 80; cell++) {
      assertThat(cell % 9 == 8 || !grid.get(cell).equals(grid.get(cell + 1))).isTrue();
      assertThat(cell >= 72 || !grid.get(cell).equals(grid.get(cell + 9))).isTrue();
    }
  }

  private static double readingOrder(String path) {
    String[] start = path.split("[ML ]", -1);
    return Double.parseDouble(start[2]) * 1000 + Double.parseDouble(start[1]);
  }
}
