package dev.nonet.print.book;

import dev.nonet.print.canvas.Typeface;
import dev.nonet.print.page.Margins;
import dev.nonet.print.page.PageStyle;
import dev.nonet.print.page.Typography;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a book is asked to be. Only a fresh copy is ever changed. Lengths are in points. */
public final class BookSettings implements Cloneable {
  /** What puzzles are sorted into chapters by. */
  public enum Chapters {
    NONE,
    BY_LEVEL,
    BY_VARIANT
  }

  public double width;
  public double height;
  public @Nullable Margins margins;
  public @Nullable Double gutter;
  public int perPage = 1;
  public int firstNumber = 1;
  public String title = "";
  public String subtitle = "";
  public String author = "";
  public List<String> imprint = List.of();
  public boolean hasTitlePage;
  public boolean hasContents;
  public boolean hasRulesPages;
  public boolean hasDividers = true;
  public Chapters chapters = Chapters.NONE;
  public boolean isLargePrint;
  public boolean isGreyscale;
  public @Nullable Typeface font;

  public BookSettings copy() {
    try {
      return (BookSettings) clone();
    } catch (CloneNotSupportedException impossible) {
      throw new AssertionError(impossible);
    }
  }

  public PageStyle pageStyle() {
    Margins plain = margins == null ? Margins.usual(width) : margins;
    double inner = plain.left() + (gutter == null ? 0 : gutter);
    return new PageStyle(
        width,
        height,
        new Margins(plain.top(), plain.right(), plain.bottom(), inner),
        gutter != null,
        new Typography(isLargePrint ? Typography.LARGE : 0, font),
        title,
        hasTitlePage);
  }
}
