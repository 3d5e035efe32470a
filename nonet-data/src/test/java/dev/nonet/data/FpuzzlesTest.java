package dev.nonet.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Entry;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Position;
import java.io.IOException;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The JSON of f-puzzles, as its editor and add-ons save it. */
class FpuzzlesTest {
  private static final String GRID = "'size':4,'grid':[[{'value':1,'given':true},{'value':2},{'givenPencilMarks':[3,4]},{}]" + ",[{},{},{},{}]".repeat(3) + "]";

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
          'nonconsecutive':true | anti-consecutive
          'ratio':[{'cells':['R2C1','R2C2']}],'nonconsecutive':true,'negative':['ratio'] | black-dot r2c1 r2c2; negative-white; negative-black
          """)
  void keysBecomeRules(String members, String rules) throws IOException {
    Entry entry = read(members);
    Position position = entry.position().orElseThrow();
    assertThat(position.puzzle()).isEqualTo(Puzzles.parse("1...............; allow 3 4 r1c3; " + rules));
    assertThat(position.entries().value(1)).isEqualTo(2);
    assertThat(entry.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'lockout':[{'lines':[]}] | in 'lockout': this rule is not supported
          'negative':['difference'] | the rule 'difference' is not supported
          'odd':[{'cell':'R5C1'}] | in 'odd': R5C1 is outside the 4x4 grid
          'killercage':[{'cells':['R2C1'],'value':'<5'}] | '<5' is not a whole number
          'killercage':[{'cells':['R2C1'],'unique':'no'}] | the key 'unique' is not supported
          'thermometer':7 | a list was expected
          'antiking':true,'antiking':false | a key twice
          """)
  void whatIsUnknownOrMalformedIsNamed(String members, String cause) throws IOException {
    assertThat(read(members).problem().orElseThrow()).contains(cause);
  }

  @Test
  void proseAndDrawingsGetAWarning() throws IOException {
    assertThat(read("'ruleset':'Circles are prime.','circle':[{'cells':['R2C2']}]").warnings())
        .containsExactly("the puzzle has rules in prose and drawings (circle); a rule that is stated only there is not applied");
    assertThat(read("'ruleset':'Normal sudoku rules apply.'").warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "https://sudokupad.app/abc123, only names a puzzle on a server",
    "https://www.f-puzzles.com/?id=abc123, only names a puzzle on a server",
    "https://tinyurl.com/abc123, only names a puzzle on a server",
    "https://sudokupad.app/sclN4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSQ, drawings rather than rules",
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
      link.append(Base64.getEncoder().encodeToString(new byte[] {(byte) (Integer.parseInt(bits, at, at + 6, 2) << 2)}).charAt(0));
    }
    assertThat(Inputs.read(link.toString()).get(0).problem()).contains("the link unpacks to more than 2 MiB");
  }
}
