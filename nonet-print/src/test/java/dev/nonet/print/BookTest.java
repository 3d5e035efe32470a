package dev.nonet.print;

import static dev.nonet.print.PdfText.pages;
import static dev.nonet.print.PdfText.text;
import static dev.nonet.print.SamplePictures.pdf;
import static dev.nonet.print.SamplePictures.picture;
import static dev.nonet.print.SamplePictures.withRules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.puzzle.Grid;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BookTest {
  private static final Picture PUZZLE =
      picture(SamplePictures.CLASSIC).withLevel("Hard").withAnswer(SamplePictures.SOLUTION);

  private static String digits(Grid grid) {
    return Arrays.stream(grid.values())
        .filter(it -> it > 0)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4, 6})
  void numbersPuzzlesAndPagesAndPutsAnswersLast(int perPage) throws IOException {
    List<List<TextPosition>> pages =
        pages(pdf(Book.create().withPerPage(perPage), Collections.nCopies(13, PUZZLE)));
    int last = 12 / perPage + 1;
    assertThat(pages).hasSize(last + 2);
    assertThat(text(pages.get(last - 1).stream()))
        .isEqualTo("13Hard" + digits(SamplePictures.CLASSIC.givens()) + last);
    List<TextPosition> answer = pages.get(last + 1);
    assertThat(text(answer.stream()))
        .isEqualTo("Answers13" + digits(SamplePictures.SOLUTION) + (last + 2));
    assertThat(text(answer.stream().filter(it -> it.getFont().getName().endsWith("Bold"))))
        .isEqualTo("13" + digits(SamplePictures.CLASSIC.givens()));
  }

  @Test
  void keepsLongTitlesWholeAndWithinTheMargins() throws IOException {
    String title = "Été Ελλάδα Судоку (fi) \\ ".repeat(8) + "W".repeat(90);
    Book book = Book.create().withPaper(Paper.LETTER).withPerPage(6).withTitle(title);
    Picture picture = withRules("sandwich 5 r1c9-r1c1", "anti-king").withTitle(title);
    List<TextPosition> page = pages(pdf(book, Collections.nCopies(6, picture))).get(0);
    assertThat(text(page.stream()).replace(" ", "")).startsWith(title.replace(" ", ""));
    assertThat(page)
        .allMatch(it -> it.getPageWidth() == 612 && it.getX() > 47 && it.getEndX() < 565)
        .allMatch(it -> it.getY() > 47 && it.getY() < 792 - 36);
  }

  @Test
  void givesTheSameBytesEveryTime() throws IOException {
    Book book = Book.create().withTitle("Été");
    assertThat(pdf(book, List.of(PUZZLE))).isEqualTo(pdf(book, List.of(PUZZLE)));
  }

  @Test
  void saysWhatItCannotSet() {
    Book book = Book.create();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> book.withTitle("数独"))
        .withMessage("the font has no '数' (U+6570)");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> book.withTitle("סודוקו"))
        .withMessageContaining("right to left");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> pdf(book, List.of(PUZZLE, PUZZLE.withLevel("难"))))
        .withMessageStartingWith("puzzle 2");
    assertThatIllegalArgumentException().isThrownBy(() -> pdf(book, List.of()));
    assertThatIllegalArgumentException().isThrownBy(() -> book.withPerPage(3));
  }
}
