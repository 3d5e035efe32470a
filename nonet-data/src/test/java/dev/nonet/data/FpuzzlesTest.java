package dev.nonet.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Entry;
import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.format.link.PackedJson;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import java.io.IOException;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The JSON of f-puzzles, as its editor and add-ons save it. */
class FpuzzlesTest {
  private static final String GRID =
      "'size':4,'grid':[[{'value':1,'given':true},{'value':2},{'givenPencilMarks':[3,4]},{}]"
          + ",[{},{},{},{}]".repeat(3)
          + "]";

  private static Entry read(String members) throws IOException {
    return Inputs.read(("{" + GRID + "," + members + "}").replace('\'', '"')).get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'killercage':[{'cells':['R2C1','R2C2'],'value':'5'},{'cells':['R3C1']}] | cage 5 r2c1 r2c2; cage r3c1
          'arrow':[{'cells':['R2C2'],'lines':[['R2C2','R3C3','R3C4'],['R2C2','R3C1']]}] | arrow r2c2 r3c3 r3c4; arrow r2c2 r3c1
          'xsum':[{'cell':'R5C2','value':'3'}] | x-sum 3 r4c2-r1c2
          'littlekillersum':[{'cell':'R0C3','direction':'DL','value':5}] | little-killer 5 r1c2-r2c1
          'diagonal+':true,'antiking':false,'whatnot':[] | rising-diagonal
          'renban':[{'lines':[['R2C1','R2C2','R3C2','R2C1']]}] | renban r2c1 r2c2 r3c2
          'lockout':[{'lines':[['R2C1','R2C2','R3C2']]}],'foglight':['R1C1'],'fogofwar':['R2C2'] | lockout 2 r2c1 r2c2 r3c2
          'nonconsecutive':true | anti-consecutive
          'ratio':[{'cells':['R2C1','R2C2']}],'nonconsecutive':true,'negative':['ratio'] | black-dot r2c1 r2c2; negative-white; negative-black
          """)
  void keysBecomeRules(String members, String rules) throws IOException {
    Entry entry = read(members);
    Position position = entry.position().orElseThrow();
    assertThat(position.puzzle())
        .isEqualTo(Puzzles.parse("1...............; allow 3 4 r1c3; " + rules));
    assertThat(position.entries().value(1)).isEqualTo(2);
    assertThat(entry.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'chaos':[{'lines':[]}] | in 'chaos': this rule is not supported
          'negative':['difference'] | the rule 'difference' is not supported
          'odd':[{'cell':'R5C1'}] | in 'odd': R5C1 is outside the 4x4 grid
          'killercage':[{'cells':['R2C1'],'value':'<5'}] | '<5' is not a whole number
          'killercage':[{'cells':['R2C1'],'unique':'no'}] | the key 'unique' is not supported
          'thermometer':[{'lines':[['R2C1','R2C2']],'direction':'UL'}] | the key 'direction' is not supported
          'littlekillersum':[{'cell':'R0C3','direction':'DL','cells':['R1C4'],'value':3}] | do not lie in its direction
          'thermometer':7 | a list was expected
          'antiking':true,'antiking':false | a key twice
          """)
  void whatIsUnknownOrMalformedIsNamed(String members, String cause) throws IOException {
    assertThat(read(members).problem().orElseThrow()).contains(cause);
  }

  @Test
  void proseAndDrawingsGetAWarning() throws IOException {
    assertThat(read("'ruleset':'Circles are prime.','circle':[{'cells':['R2C2']}]").warnings())
        .containsExactly(
            "the puzzle has rules in prose and drawings (circle); a rule that is stated only there is not applied");
    assertThat(read("'ruleset':'Normal sudoku rules apply.'").warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'odd':[{'cell':'R2C1'}],'line':[{'lines':[['R2C1','R2C2']],'fromConstraint':'Renban'}] | drawings (line)
          'arrow':[{'cells':['R2C2'],'lines':[]}] | 1 clue without a line
          """)
  void aPictureThatIsNoRuleGetsAWarning(String members, String warning) throws IOException {
    assertThat(read(members).warnings()).singleElement().asString().contains(warning);
  }

  @Test
  void whatACellSaysIsAppliedOrNamed() throws IOException {
    String json =
        "{'size':2,'grid':[[{'parity':'Odd'},{'cornerPencilMarks':[1]}],[{'highlight':'#FF0000'},{}]]}";
    Entry entry = Inputs.read(json.replace('\'', '"')).get(0);
    assertThat(entry.position().orElseThrow().puzzle())
        .isEqualTo(Puzzles.parse("empty 2; odd r1c1"));
    assertThat(String.join("\n", entry.warnings())).contains("coloured cells", "pencil marks");
  }

  /** SudokuPad shows a rule of the add-on only by its drawing, and explains it only in prose. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          renban r1c1 r1c2 r2c2 r1c1 | line | Renban | R2C2 | Renban line (purple)
          whisper r1c1 r1c2 | line | German Whispers | R1C2 | (green)
          whisper 4 r1c1 r1c2 | line | Dutch Whispers | R1C2 | (orange)
          whisper 7 r1c1 r1c2 | text | Numbered Whispers | 7 | (numbered)
          double-arrow r1c1-r1c3 | circle | Double Arrow | R1C3 | (red)
          row-indexer r1c1 r1c2 | cage | Row Indexer | R1C2 | (green)
          x-sum 20 r3c9-r3c1 | text | X Sum | R3C10 | (in a circle)
          """)
  void aRuleOfTheAddOnIsDrawnAndWorded(
      String rule, String key, String name, String part, String prose) {
    String link = Puzzles.write(Puzzles.parse("empty 9; " + rule), Format.FPUZZLES).strip();
    String packed = link.substring(link.indexOf('=') + 1);
    Map<?, ?> json = (Map<?, ?>) PackedJson.read(Format.FPUZZLES, packed, text -> text).value();
    assertThat(String.valueOf(json.get(key))).contains("fromConstraint=" + name, part);
    assertThat(String.valueOf(json.get("ruleset"))).contains(prose);
  }

  @ParameterizedTest
  @MethodSource("dev.nonet.data.FormatCoverage#examples")
  void ownDrawingsAndProseAreReadBackWithoutAWord(Rule rule) throws IOException {
    Puzzle puzzle = Puzzles.parse("empty 9; diagonals; windoku; allow 1 2 r9c9").withRule(rule);
    if (FormatCoverage.holds(Format.FPUZZLES, rule, puzzle)) {
      Entry entry = Inputs.read(Puzzles.write(puzzle, Format.FPUZZLES)).get(0);
      assertThat(entry.warnings()).isEmpty();
      assertThat(entry.fields()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "https://sudokupad.app/abc123, only names a puzzle on a server",
    "https://www.f-puzzles.com/?id=abc123, only names a puzzle on a server",
    "https://tinyurl.com/abc123, only names a puzzle on a server",
    "https://sudokupad.app/sclN4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSQ, cut short or damaged",
    "https://www.f-puzzles.com/?load=N4Igzglg, cut short or damaged",
    "https://www.f-puzzles.com/?load=N4%G, two hexadecimal digits"
  })
  void aLinkWithoutAPuzzleSaysSo(String link, String cause) throws IOException {
    assertThat(Inputs.read(link).get(0).problem().orElseThrow()).contains(cause);
  }

  @Test
  void aLinkUnpacksToALimitedSize() throws IOException {
    // After its first character, each code names the entry that it is about to make.
    StringBuilder bits = new StringBuilder("00" + "10000110");
    for (int code = 4; code < 3000; code++) {
      bits.append(new StringBuilder(Integer.toBinaryString(code)).reverse());
    }
    StringBuilder link = new StringBuilder("https://www.f-puzzles.com/?load=");
    for (int at = 0; at + 6 <= bits.length(); at += 6) {
      link.append(
          Base64.getEncoder()
              .encodeToString(new byte[] {(byte) (Integer.parseInt(bits, at, at + 6, 2) << 2)})
              .charAt(0));
    }
    assertThat(Inputs.read(link.toString()).get(0).problem())
        .contains("the link unpacks to more than 2 MiB");
  }
}
