package dev.nonet.cli.steps;

/** The terminal's colors, by what they mark. */
enum TerminalColor {
  BOLD("1"),
  FAINT("2"),
  PLACED("1;32"),
  REMOVED("1;31"),
  PATTERN("1;36"),
  CONTRAST("1;33");

  private final String code;

  TerminalColor(String code) {
    this.code = code;
  }

  String paint(String text, boolean inColor) {
    return inColor ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
