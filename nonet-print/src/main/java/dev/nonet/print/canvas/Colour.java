package dev.nonet.print.canvas;

import java.awt.Color;
import java.util.Locale;

/** Every colour, named for its use. Those that lie under digits are pale, also as greys. */
public enum Colour {
  PAPER(0xffffff),
  TEXT(0x000000),
  SOFT_TEXT(0x444444),
  BORDER(0x000000),
  CELL_LINE(0x666666),
  GIVEN(0x000000),
  ENTRY(0x2a5db0),
  ANSWER(0x000000),
  CANDIDATE(0x444444),
  CLUE(0x000000),
  SHADE(0xe4e4e4),
  PARITY(0xdadada),
  CLONE(0xf6e7c8),
  INDEXER(0xfbe0e0),
  TINT_1(0xfff9d9),
  TINT_2(0xdcebfa),
  TINT_3(0xf8d7d7),
  TINT_4(0xe6f6de),
  TINT_5(0xe4d8f2),
  TINT_6(0xfde6cc),
  DIAGONAL(0x8c8c8c),
  THERMO(0xbcbcbc),
  ARROW(0x808080),
  WHISPER(0x86d68a),
  WHISPER_DOT(0x3f9a48),
  RENBAN(0xb27cc9),
  RENBAN_CORE(0xf3e3fa),
  PALINDROME(0x8c8c8c),
  REGION_SUM(0x7fbcec),
  ZIPPER(0xb3a1e6),
  NABNER(0xe3b84a),
  ENTROPIC(0xf5a47c),
  MODULAR(0x45b0a8),
  HOUSE(0xfff3c2),
  COVER(0x3d8fd1),
  PATTERN(0xa9d3f7),
  SPECIAL(0xe2c2f5),
  OPPOSITE(0xffcf8f),
  PLACEMENT(0x8fdc97),
  ELIMINATION(0xd42020),
  LINK(0x7a3fb0);

  private final int rgb;

  Colour(int rgb) {
    this.rgb = rgb;
  }

  Color toAwt() {
    return new Color(rgb);
  }

  String hex() {
    return String.format(Locale.ROOT, "#%06x", rgb);
  }

  String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
