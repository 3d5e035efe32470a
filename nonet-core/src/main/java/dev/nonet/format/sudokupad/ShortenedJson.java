package dev.nonet.format.sudokupad;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** SudokuPad's short form of JSON: <code>{ce:[[,{v:5}]],t:'Title',r:t}</code>. */
final class ShortenedJson {
  /** Each short key and its long form. Those that occur only within drawings need none. */
  private static final List<String> KEYS =
      List.of(
          "ce:cells re:regions ca:cages l:lines a:arrows o:overlays u:underlays v:value cs:cellSize t:title vd:videos d:duration"
              .split("[: ]"));

  /** A text, a bare word that may be a key, or the empty place of an empty object. */
  private static final Pattern TOKEN =
      Pattern.compile("'((?:[^'\\\\]++|\\\\.)*+)'|([\\w#.+-]++)(:?)|(?<=[\\[,])(?=[,\\]])");

  private ShortenedJson() {}

  /** Returns plain JSON, which the text may be already. */
  static String expand(String text) {
    return text.contains("\"")
        ? text
        : TOKEN.matcher(text).replaceAll(token -> Matcher.quoteReplacement(expand(token)));
  }

  private static String expand(MatchResult token) {
    String word = token.group(2);
    if (word == null) {
      return token.group(1) == null ? "{}" : '"' + token.group(1).replace("\\'", "'") + '"';
    }
    if (!token.group(3).isEmpty()) {
      int index = KEYS.indexOf(word);
      return '"' + (index % 2 == 0 ? KEYS.get(index + 1) : word) + "\":";
    }
    return switch (word) {
      case "t", "true" -> "true";
      case "f", "false" -> "false";
      case "null" -> word;
      default -> '"' + word + '"';
    };
  }
}
