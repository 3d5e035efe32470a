package dev.nonet.data;

import static dev.nonet.data.Inputs.PUZZLE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Entry;
import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Position;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What GNOME Sudoku, KSudoku and OpenSudoku save. */
class SavedGamesTest {
  private static Entry only(String text) throws IOException {
    List<Entry> entries = Inputs.read(text.replace('\'', '"'));
    assertThat(entries).hasSize(1);
    assertThat(entries.get(0).warnings()).isEmpty();
    return entries.get(0);
  }

  /** Checks for the given 1 in r1c2, the entry 2 in r1c3, and the marks 3 and 4 in r2c1. */
  private static void assertPlayed(Entry entry, Format format, int size) {
    Position position = entry.position().orElseThrow();
    assertThat(entry.format()).isEqualTo(format);
    assertThat(position.puzzle().givens()).hasToString(".1" + ".".repeat(size * size - 2));
    assertThat(position.entries()).hasToString("..2" + ".".repeat(size * size - 3));
    assertThat(position.marks().orElseThrow().values(size)).containsExactly(3, 4);
  }

  private static String ksudoku(String graph, String history) {
    return "<!DOCTYPE ksudoku>\n<ksudoku><game had-help='0'><puzzle>"
        + graph
        + "<values>____b___________</values></puzzle><history>"
        + history
        + "</history></game></ksudoku>";
  }

  @Test
  void gnomeSudokuTellsGivensFromEntries() throws IOException {
    String save =
        """
        {'difficulty_category':'Easy Difficulty','time_elapsed':3.5,'cells':[
          {'position':[0,1],'value':1,'fixed':true,'earmarks':[]},
          {'position':[0,2],'value':2,'fixed':false,'earmarks':[]},
          {'position':[1,0],'value':0,'fixed':false,'earmarks':[3,4]}]}
        """;
    assertPlayed(only(save), Format.GNOME, 9);
    assertThat(only(save.replace("[0,2]", "[0,9]")).problem())
        .contains("the position 9 is outside the 9x9 grid");
  }

  @Test
  void ksudokuCountsDownTheColumnsAndReplaysItsMoves() throws IOException {
    String moves =
        "<simple-event index='8' value='3'/><complex-event><simple-event index='8' value='2'/>"
            + "<simple-event index='1' markers='0011'/></complex-event>";
    assertPlayed(only(ksudoku("<graph order='4' type='sudoku'/>", moves)), Format.KSUDOKU, 4);
  }

  @Test
  void ksudokuHasHousesAndCagesButNoOtherShapes() throws IOException {
    String graph =
        "<graph order='4' type='custom' name='Killer X' specific-type='KillerSudoku' sizeX='4'"
            + " sizeY='4' sizeZ='1'><sudokugroups at='0' withblocks='1'/>"
            + "<clique size='4'>0 5 10 15</clique><clique size='4'>3 6 9 12</clique>"
            + "<cage operator='4' value='7' size='2'>0 1</cage></graph>";
    assertThat(Puzzles.ruleLines(only(ksudoku(graph, "")).position().orElseThrow().puzzle()))
        .containsExactly("diagonals", "cage 7 r1c1 r2c1");
    assertThat(only(ksudoku("", "")).problem()).contains("the game has no puzzle");
    String samurai = graph.replace("sizeX='4'", "sizeX='10'").replace("KillerSudoku", "Samurai");
    assertThat(only(ksudoku(samurai, "")).problem()).contains("KSudoku's Samurai is not supported");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "1 0|-|1| 1|-|0| 2|-|1| 0|3,4,|1|",
        "2 0|0|1| 1|0|0| 2|0|1| 0|12|1|",
        "4 0|0|0|1| 1|0|0|0| 2|0|0|1| 0|4|8|1|"
      })
  void openSudokuKeepsAPlayedGame(
      int version, String blank, String given, String entry, String marks) throws IOException {
    String cells = blank + given + entry + blank.repeat(6) + marks + blank.repeat(71);
    assertPlayed(
        only("<opensudoku><game data='version: " + version + "&#10;" + cells + "'/></opensudoku>"),
        Format.OPENSUDOKU,
        9);
  }

  @Test
  void xmlMayBeInLatin1() throws IOException {
    String xml =
        "<?xml version='1.0' encoding='ISO-8859-1'?>\n<opensudoku><name>Très léger</name><game data='"
            + PUZZLE
            + "'/></opensudoku>";
    assertThat(Inputs.read(xml.getBytes(ISO_8859_1), ReadOptions.DEFAULT).get(0).fields())
        .containsExactly(Field.ofText("name", "Très léger"));
  }

  /** From Java 24, the parser's own limit is 100,000. */
  @Test
  void xmlMayHaveAnyNumberOfEscapes() throws IOException {
    String game = "<game data='%P' note='" + "&amp;&#10;".repeat(1000) + "'/>\n";
    assertThat(Inputs.read("<opensudoku>" + game.repeat(120) + "</opensudoku>"))
        .hasSize(120)
        .allMatch(entry -> entry.position().isPresent());
  }
}
