package dev.nonet.print;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A size of paper, which is the size of a book after trimming. Later releases may name more. */
public final class Paper {
  /** 210 by 297 millimetres. */
  public static final Paper A4 = new Paper("a4", 595.276, 841.89);

  /** 148 by 210 millimetres. */
  public static final Paper A5 = new Paper("a5", 419.528, 595.276);

  /** 8.5 by 11 inches. */
  public static final Paper LETTER = new Paper("letter", 612, 792);

  /** In points: 2.5 inches, and the 200 that PDF allows. */
  private static final double SHORTEST = 180;

  private static final double LONGEST = 14_400;

  private final String id;
  final double width;
  final double height;

  private Paper(String id, double width, double height) {
    this.id = id;
    this.width = width;
    this.height = height;
  }

  /**
   * Returns a size in points, of which an inch has 72. Its id is such as {@code 432x648pt}.
   *
   * @throws IllegalArgumentException unless each side is from 2.5 to 200 inches
   */
  public static Paper of(double width, double height) {
    if (!(Math.min(width, height) >= SHORTEST && Math.max(width, height) <= LONGEST)) {
      throw new IllegalArgumentException("a side of a page is from 2.5 to 200 inches long");
    }
    return new Paper(number(width) + "x" + number(height) + "pt", width, height);
  }

  private static String number(double points) {
    return BigDecimal.valueOf(Math.round(points * 100), 2).stripTrailingZeros().toPlainString();
  }

  /** Returns every size that has a name. */
  public static List<Paper> all() {
    return List.of(A4, LETTER, A5);
  }

  /** Returns a word for it that never changes. */
  public String id() {
    return id;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Paper paper && id.equals(paper.id);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  @Override
  public String toString() {
    return id;
  }
}
