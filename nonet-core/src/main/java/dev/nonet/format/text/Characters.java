package dev.nonet.format.text;

/** The parts that characters play in a grid. */
public final class Characters {
  private static final String[] FORUM_TAGS = {"[code]", "[/code]", "[CODE]", "[/CODE]", "`"};
  private static final char ESCAPE = 0x1B;
  private static final int LONGEST_EXCERPT = 24;

  private Characters() {}

  /**
   * Undoes what word processors, forums, terminals and web pages do to a line, and trims its
   * spaces.
   */
  public static String plain(String line) {
    String text =
        line.indexOf(ESCAPE) < 0 ? line : line.replaceAll(ESCAPE + "\\[[0-9;]{0,32}m", "");
    for (String tag : FORUM_TAGS) {
      text = text.replace(tag, "");
    }
    StringBuilder plain = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      appendPlain(plain, text.charAt(at));
    }
    int from = 0;
    int to = plain.length();
    while (from < to && (plain.charAt(from) == ' ' || plain.charAt(from) == '>')) {
      from++;
    }
    while (from < to && plain.charAt(to - 1) == ' ') {
      to--;
    }
    return plain.substring(from, to);
  }

  private static void appendPlain(StringBuilder plain, char character) {
    if (character >= ' ' && character <= '~') {
      plain.append(character);
      return;
    }
    switch (character) {
      case '\uFEFF', '\u200B', '\u001A', '\f' -> {}
      case '…' -> plain.append("...");
      case '·', '•', '∙', '⋅', '□', '・' -> plain.append('.');
      case '–', '—', '−', '‐', '‑' -> plain.append('-');
      case '‘', '’' -> plain.append('\'');
      case '“', '”' -> plain.append('"');
      default -> {
        boolean fullWidth = character >= '！' && character <= '～';
        char narrow = fullWidth ? (char) (character - '！' + '!') : character;
        plain.append(Character.isSpaceChar(character) ? ' ' : narrow);
      }
    }
  }

  public static boolean isDigit(int character) {
    return character >= '0' && character <= '9';
  }

  public static boolean isNumber(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (!isDigit(text.charAt(at))) {
        return false;
      }
    }
    return !text.isEmpty();
  }

  /** Returns whether this marks a blank, leaving aside {@code 0} and {@code x}, which depend. */
  public static boolean isBlankMark(int character) {
    return isOneOf("._-*?", character);
  }

  public static boolean isBar(int character) {
    return character == '|' || character == '¦' || (character >= '─' && character <= '╿');
  }

  /** Returns the text with {@code |} for every kind of bar, and no space at its ends. */
  public static String withPlainBars(String text) {
    char[] plain = text.strip().toCharArray();
    for (int at = 0; at < plain.length; at++) {
      plain[at] = isBar(plain[at]) ? '|' : plain[at];
    }
    return new String(plain);
  }

  /** Returns whether the text repeats one character and has no other. */
  public static boolean isRunOf(char character, String text) {
    return !text.isEmpty() && count(character, text) == text.length();
  }

  public static int count(char character, String text) {
    int count = 0;
    for (int at = 0; at < text.length(); at++) {
      count += text.charAt(at) == character ? 1 : 0;
    }
    return count;
  }

  /** Returns false for -1, the end of the input. */
  public static boolean isOneOf(String characters, int character) {
    return character >= 0 && characters.indexOf(character) >= 0;
  }

  public static boolean containsAny(String text, String characters) {
    for (int at = 0; at < characters.length(); at++) {
      if (text.indexOf(characters.charAt(at)) >= 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns a piece of the input that is short and harmless enough for a message. */
  public static String excerpt(String text) {
    StringBuilder shown = new StringBuilder();
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      if (at >= LONGEST_EXCERPT) {
        return shown + "...";
      }
      int character = text.codePointAt(at);
      boolean unseen =
          Character.isISOControl(character) || Character.getType(character) == Character.FORMAT;
      shown.appendCodePoint(unseen ? '\uFFFD' : character);
    }
    return shown.toString();
  }
}
