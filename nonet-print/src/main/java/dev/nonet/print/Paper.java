package dev.nonet.print;

import java.util.List;

/** A size of paper, upright. Later releases may add sizes. */
public final class Paper {
  /** 210 by 297 millimetres. */
  public static final Paper A4 = new Paper("a4", 595.276, 841.89);

  /** 8.5 by 11 inches. */
  public static final Paper LETTER = new Paper("letter", 612, 792);

  private final String id;
  final double width;
  final double height;

  private Paper(String id, double width, double height) {
    this.id = id;
    this.width = width;
    this.height = height;
  }

  /** Returns every size. */
  public static List<Paper> all() {
    return List.of(A4, LETTER);
  }

  /** Returns a word for it that never changes. */
  public String id() {
    return id;
  }

  @Override
  public String toString() {
    return id;
  }
}
