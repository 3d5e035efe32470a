package dev.nonet.format;

import static dev.nonet.format.SampleInputs.FIRST;
import static dev.nonet.format.SampleInputs.SECOND;
import static dev.nonet.format.SampleInputs.outcomes;
import static dev.nonet.format.SampleInputs.parted;
import static dev.nonet.format.SampleInputs.rows;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The same 9x9, as people and programs lay it out. */
class ShapesOfInputTest {
  private static String zeros(String text) {
    return text.replace('.', '0');
  }

  private static String boxed(String row, String between) {
    return row.substring(0, 3) + between + row.substring(3, 6) + between + row.substring(6);
  }

  private static String banded(String rows, String border) {
    List<String> lines = rows.lines().toList();
    return String.join("\n", lines.subList(0, 3))
        + "\n"
        + border
        + "\n"
        + String.join("\n", lines.subList(3, 6))
        + "\n"
        + border
        + "\n"
        + String.join("\n", lines.subList(6, 9))
        + "\n";
  }

  private static String numbered(String rows, String labels, String between) {
    StringBuilder text = new StringBuilder();
    List<String> lines = rows.lines().toList();
    for (int row = 0; row < 9; row++) {
      text.append(labels.charAt(row)).append(between).append(lines.get(row)).append('\n');
    }
    return text.toString();
  }

  private static void addLines(Map<String, UnaryOperator<String>> shapes) {
    for (String blank : List.of(".", "0", "_", "*", "x", "X", "-")) {
      shapes.put("line with " + blank, line -> line.replace(".", blank) + "\n");
      shapes.put("rows with " + blank, line -> rows(line.replace(".", blank)));
      shapes.put(
          "spaced rows with " + blank,
          line -> rows(line.replace(".", blank), row -> parted(row, " ")));
    }
    shapes.put("coloured", line -> "\033[1;32m" + line + "\033[0m\n");
    shapes.put("comment", line -> line + " #1 hard\n");
    shapes.put("rating", line -> line + " ED=7.2/1.5/1.5\n");
    shapes.put("hash and rating", line -> "00ab34cd56ef " + zeros(line) + "  1.2\n");
    shapes.put("long id", line -> "3f".repeat(31) + "00," + zeros(line) + "\n");
    shapes.put("named", line -> "Puzzle 12: " + line + "\n");
    shapes.put("assigned", line -> "grid = \"" + line + "\";\n");
    shapes.put("spaced out", line -> parted(line, " ") + "\n");
    shapes.put("commas", line -> parted(zeros(line), ",") + "\n");
    shapes.put("empty fields", line -> parted(line, ",").replace(".", "") + "\n");
    shapes.put("rows on a line", line -> rows(line).replace('\n', ' ') + "\n");
    shapes.put("rows with slashes", line -> rows(line).strip().replace('\n', '/') + "\n");
    shapes.put(
        "wrapped",
        line ->
            line.substring(0, 27)
                + "\n"
                + line.substring(27, 54)
                + "\n"
                + line.substring(54)
                + "\n");
    shapes.put("other link", line -> "https://example.org/play?p=" + zeros(line) + "\n");
  }

  private static void addGrids(Map<String, UnaryOperator<String>> shapes) {
    shapes.put("titled", line -> "Grid 01\n" + rows(zeros(line)));
    shapes.put("title like a header", line -> "Puzzle, solution\n" + rows(line));
    shapes.put(
        "spaced sections",
        line -> ("[Puzzle]\n" + rows(line) + "[State]\n" + rows(line)).replace("\n", "\n\n"));
    shapes.put("nine-letter title", line -> "DIFFICULT\n" + rows(line));
    shapes.put("underlined title", line -> "Sudoku 12\n---------\n" + rows(line));
    shapes.put("dated", line -> "2024-03-14\n" + rows(line));
    shapes.put("numbered", line -> "7.\n" + rows(line));
    shapes.put("sized", line -> "3 3\n" + rows(zeros(line), row -> parted(row, " ")));
    shapes.put("double spaced", line -> rows(line, row -> row + "\n"));
    shapes.put("blocks", line -> banded(rows(zeros(line), row -> boxed(row, " ")), ""));
    shapes.put(
        "underscore blocks",
        line -> banded(rows(line.replace('.', '_'), row -> boxed(row, " ")), ""));
    shapes.put("simple sudoku", line -> banded(rows(line, row -> boxed(row, "|")), "-----------"));
    shapes.put("barred dashes", line -> banded(rows(line, row -> boxed(row, "|")), "---|---|---"));
    shapes.put(
        "dashes as blanks",
        line -> banded(rows(line.replace('.', '-'), row -> boxed(row, "|")), "---+---+---"));
    shapes.put(
        "dashes as bars",
        line -> rows(line.replace('.', '_'), row -> parted(boxed(row, "-"), " ")));
    shapes.put(
        "exclamation marks", line -> banded(rows(line, row -> boxed(row, "!")), "---!---!---"));
    shapes.put(
        "forum",
        line ->
            "Stuck, any idea?\n[code]" + rows(line).strip() + "[/code]\nThanks, I am at step 3.\n");
    shapes.put(
        "sizes first", line -> "3\n1\n" + rows(line, row -> parted(row, "\t")).replace(".", "-1"));
    shapes.put(
        "remark after a row",
        line -> rows(line).replaceFirst("((.+\n){4}.+)", "$1  <- stuck here"));
    shapes.put("pluses as blanks", line -> rows(line.replace('.', '+'), row -> parted(row, ",")));
    shapes.put(
        "spaces as blanks",
        line ->
            "+-------".repeat(3)
                + "+\n"
                + banded(
                    rows(line.replace('.', ' '), row -> "| " + parted(boxed(row, "|"), " ") + " |"),
                    "+-------".repeat(3) + "+")
                + "+-------".repeat(3)
                + "+\n");
    shapes.put("quoted mail", line -> rows(line, row -> "> " + row));
    shapes.put("autocorrected", line -> rows(line).replace("...", "…"));
    shapes.put("no-break spaces", line -> rows(line, row -> parted(row, "\u00A0")));
    shapes.put("indented by tabs", line -> rows(line, row -> "\t" + parted(row, " ")));
  }

  private static void addTables(Map<String, UnaryOperator<String>> shapes) {
    shapes.put(
        "ruled",
        line ->
            "+---".repeat(9)
                + "+\n"
                + rows(
                    line.replace('.', ' '),
                    row -> "| " + parted(row, " | ") + " |\n" + "+---".repeat(9) + "+"));
    shapes.put(
        "box drawing",
        line ->
            "╔═══╗\n"
                + banded(rows(line, row -> "║" + boxed(row, "│") + "║"), "╟───╢")
                + "╚═══╝\n");
    shapes.put(
        "markdown",
        line ->
            "| "
                + parted("ABCDEFGHI", " | ")
                + " |\n"
                + "|---".repeat(9)
                + "|\n"
                + rows(line.replace('.', ' '), row -> "| " + parted(row, " | ") + " |"));
    shapes.put(
        "markdown, empty head",
        line ->
            "|   ".repeat(9)
                + "|\n"
                + "|:-:".repeat(9)
                + "|\n"
                + rows(line.replace('.', ' '), row -> "| " + parted(row, " | ") + " |"));
    shapes.put(
        "coordinates",
        line ->
            "    1 2 3 4 5 6 7 8 9\n"
                + numbered(rows(line, row -> parted(row, " ")), "ABCDEFGHJ", " | "));
    shapes.put(
        "coordinates with a corner",
        line ->
            "+   1 2 3 4 5 6 7 8 9\n"
                + numbered(rows(line, row -> parted(row, " ")), "ABCDEFGHJ", " | "));
    shapes.put(
        "column numbers",
        line -> "1 2 3 4 5 6 7 8 9\n-----------------\n" + rows(line, row -> parted(row, " ")));
    shapes.put(
        "data frame",
        line ->
            ",0,1,2,3,4,5,6,7,8\n"
                + numbered(rows(zeros(line), row -> parted(row, ",")), "012345678", ","));
  }

  private static void addSheets(Map<String, UnaryOperator<String>> shapes) {
    for (String separator : List.of(",", ";", "\t")) {
      UnaryOperator<String> sheet =
          line -> rows(line, row -> parted(row, separator)).replace(".", "");
      shapes.put("sheet with " + separator, sheet);
      shapes.put(
          "titled sheet with " + separator,
          line -> "Sudoku" + separator.repeat(8) + "\n" + sheet.apply(line));
      shapes.put(
          "padded sheet with " + separator, line -> sheet.apply(line) + separator.repeat(8) + "\n");
    }
    shapes.put("trailing commas", line -> rows(zeros(line), row -> parted(row, ",") + ","));
  }

  private static void addPrograms(Map<String, UnaryOperator<String>> shapes) {
    shapes.put(
        "python",
        line ->
            "board = [\n"
                + rows(line, row -> "  [" + parted(row, ", ") + "],  # row").replace(".", "None")
                + "]\n");
    shapes.put(
        "tuples",
        line -> "board = (\n" + rows(zeros(line), row -> "  (" + parted(row, ", ") + "),") + ")\n");
    shapes.put(
        "java",
        line ->
            "int[][] board = new int[][] {\n"
                + rows(line, row -> "{" + parted(row, ",") + "},").replace(".", "-1")
                + "};\n");
    shapes.put(
        "c",
        line ->
            "int grid[9][9] = {"
                + rows(zeros(line), row -> "{" + parted(row, ",") + "},")
                + "};\n");
    shapes.put(
        "numpy",
        line ->
            "array(["
                + rows(zeros(line), row -> " [" + parted(row, " ") + "]").strip()
                + "], dtype=int8)\n");
    shapes.put(
        "json",
        line ->
            "["
                + rows(line, row -> "[\n" + parted(row, ",\n") + "\n],").replace(".", "null")
                + "]\n");
    shapes.put(
        "leetcode",
        line ->
            "["
                + rows(line, row -> "[\"" + parted(row, "\",\"") + "\"],").replace("\n", "")
                + "]\n");
    shapes.put(
        "strings", line -> "[" + rows(line, row -> "\"" + row + "\",").replace("\n", "") + "]\n");
    shapes.put(
        "strings in rows", line -> "rows = [\n" + rows(line, row -> "'" + row + "',") + "]\n");
    shapes.put(
        "flat list", line -> "[" + rows(zeros(line), row -> parted(row, ", ") + ",") + "]\n");
    shapes.put("list of one line", line -> "[\"" + line + "\"]\n");
    shapes.put(
        "perl",
        line -> "my $grid = " + rows(zeros(line), row -> "'" + row + "' .").strip() + ";\n");
    shapes.put(
        "perl words",
        line -> "my @grid = (\n" + rows(line, row -> "[qw(" + parted(row, " ") + ")],") + ");\n");
    shapes.put(
        "bracketed rows",
        line -> rows(line.replace('.', '_'), row -> "[ " + parted(row, " ") + " ]"));
  }

  static Stream<Named<UnaryOperator<String>>> shapes() {
    Map<String, UnaryOperator<String>> shapes = new LinkedHashMap<>();
    addLines(shapes);
    addGrids(shapes);
    addTables(shapes);
    addSheets(shapes);
    addPrograms(shapes);
    return shapes.entrySet().stream().map(shape -> Named.of(shape.getKey(), shape.getValue()));
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void readsAloneAndInCompany(UnaryOperator<String> shape) {
    assertThat(outcomes(shape.apply(FIRST))).as(shape.apply(FIRST)).containsExactly(FIRST);
    String two = shape.apply(SECOND) + "\n" + shape.apply(FIRST);
    assertThat(outcomes(two)).as(two).containsExactly(SECOND, FIRST);
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void readsAnEmptyRowWhereverItStands(UnaryOperator<String> shape) {
    for (int row : new int[] {0, 3, 4}) {
      String line = FIRST.substring(0, 9 * row) + ".".repeat(9) + FIRST.substring(9 * row + 9);
      String text = shape.apply(line);
      // With an empty row at both ends of a sheet, either could be the grid's.
      boolean ambiguous = text.matches("(?s)([,;\t]{8}\n).*\n\\1");
      assertThat(outcomes(text))
          .as(text)
          .singleElement()
          .asString()
          .startsWith(ambiguous ? "the grid has 10 rows" : line);
    }
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void readsHoweverItIsSaved(UnaryOperator<String> shape) {
    String text = shape.apply(FIRST);
    for (String saved :
        List.of(
            "\uFEFF" + text,
            text.replace("\n", "\r\n"),
            text.replace('\n', '\r'),
            text.replace("\n", "  \n"),
            text.substring(0, text.length() - 1),
            "\n\nMy collection\n\n" + text + "\n\n")) {
      assertThat(outcomes(saved)).as(saved).containsExactly(FIRST);
    }
    for (byte[] bytes : List.of(text.getBytes(UTF_16), ("\uFEFF" + text).getBytes(UTF_16LE))) {
      assertThat(outcomes(SampleInputs.read(new ByteArrayInputStream(bytes), ReadOptions.DEFAULT)))
          .containsExactly(FIRST);
    }
  }

  @Test
  void aSettersLinkMayHaveItsAmpersandAsAnEntity() {
    String link = "https://sigh.github.io/Interactive-Sudoku-Solver/?a=1&#038;q=.Shape~4x4.~R1C1_2";
    assertThat(Puzzles.parse(link).givens()).hasToString("2" + ".".repeat(15));
  }
}
