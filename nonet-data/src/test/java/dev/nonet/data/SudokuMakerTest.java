package dev.nonet.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Entry;
import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.format.link.LzString;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SudokuMakerTest {
  private static final String BOXES = "{'type':1,'regions':[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}";

  private static String file(String members, String constraints) {
    return ("{'formatVersion':'1.5.0','puzzle':{"
            + members
            + ",'constraints':["
            + constraints
            + "]}}")
        .replace('\'', '"');
  }

  private static Entry link(String json) throws IOException {
    String packed = LzString.pack(json).replace('/', '-').replace("=", "").replace("+", "%2B");
    return Inputs.read("https://sudokumaker.app/?puzzle=" + packed).get(0);
  }

  private static Entry read(String constraints) throws IOException {
    return link(file("'size':4,'cells':[{'given':true,'value':1}]", BOXES + "," + constraints));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'type':11},{'type':13},{'type':12,'disabled':true},{'type':4000,'cells':[1]} | anti-knight
          {'type':15},{'type':101,'cells':[]} | anti-consecutive
          {'type':15},{'type':200,'clues':[{'value':1,'edge':1}]} | negative-white 1; white-dot 1 r1c1 r1c2
          {'type':201,'clues':[{'value':3,'edge':13}],'negative':[2]} | black-dot 3 r2c2 r3c2; negative-black 2
          {'type':202,'clues':[{'value':5,'edge':4}],'negative':[10,5]} | v r1c1 r2c1; negative-xv
          {'type':102,'cells':[0]},{'type':102,'cells':[1]} | greater r1c1 r1c2; greater r1c1 r2c1; greater r1c2 r1c1; greater r1c2 r1c3; greater r1c2 r2c2
          {'type':300,'slow':true,'thermometers':[[0,5],[3]]} | slow-thermo r1c1 r2c2
          {'type':301,'cages':[{'cells':[0,1],'value':0},{'cells':[2],'value':3}]} | cage r1c1 r1c2; cage 3 r1c3
          {'type':302,'groups':[[0,6,9],[3]]} | clone r1c1 / r2c3 / r3c2
          {'type':303,'clues':[{'corner':7,'digits':[1,2]}]} | quad 1 2 r1c2 r1c3 r2c2 r2c3
          {'type':304,'cages':[{'cells':[0,6],'value':'2104'}]} | look-and-say 2 1 0 4 r1c1 r2c3
          {'type':400,'lines':[[0,1],[8,9],[1,5]]} | renban r1c1 r1c2 r2c2; renban r3c1 r3c2
          {'type':404,'lines':[[0,1,2]]} | region-sum r1c1-r1c3
          {'type':404,'lines':[[1,2,6,5,1]]} | equal-sums r1c2 r2c2 / r1c3 r2c3
          {'type':404,'lines':[[1,2,5]],'singleRegionTotals':true} | equal-sums r1c2 r2c2 / r1c3
          {'type':405,'lines':[[0,1,2]]} | formula r1c1 + r1c3 = 2*r1c2
          {'type':406,'lines':[[0,1,2]],'groups':[10,20]} | modular 2 r1c1-r1c3
          {'type':406,'lines':[[0,1,2]],'groups':[6,8]} | all-pairs "different groups: 1->3 2->3 3->1,2" r1c1 r1c2 / r1c2 r1c3
          {'type':16,'groups':[6,16]} | repeat (regex ".*[12].*" r1c1 r1c2 r2c1 r2c2); repeat (regex ".*[4].*" r1c1 r1c2 r2c1 r2c2)
          {'type':407,'lines':[[0,1,2]]} | lockout 2 r1c1-r1c3
          {'type':408,'bulbsWithArrows':[{'bulbCells':[1,0],'arrows':[[1,5,6]]}]} | pill-arrow r1c1 r1c2 / r2c2 r2c3
          {'type':500,'clues':[{'value':5,'outerCell':3,'diagonal':1},{'outerCell':4}]} | little-killer 5 r1c2 r2c1
          {'type':500,'clues':[{'value':5,'outerCell':23,'diagonal':-1}]} | little-killer 5 r2c4 r1c3
          {'type':503,'clues':[{'value':2,'outerCell':32}]} | skyscraper 2 r4c2-r1c2
          """)
  void constraintsBecomeRules(String constraints, String rules) throws IOException {
    Entry entry = read(constraints);
    Puzzle puzzle = entry.position().orElseThrow().puzzle();
    assertThat(puzzle.rules())
        .isEqualTo(Stream.of(rules.split("; ")).map(line -> Rule.parse(4, line)).toList());
    assertThat(puzzle.layout().boxHeight()).isEqualTo(2);
    assertThat(puzzle.givens().value(0)).isEqualTo(1);
    assertThat(entry.warnings()).isEmpty();
  }

  @Test
  void aNegativeRuleThatSparesOtherEdgesListsItsPairs() throws IOException {
    Rule rule =
        read("{'type':202,'clues':[{'value':5,'edge':1}],'negative':[5]}")
            .position()
            .orElseThrow()
            .puzzle()
            .rules()
            .get(1);
    assertThat(rule.toString()).startsWith("pair \"a + b != 5\" r1c2 r1c3 / ");
    assertThat(rule.groups()).hasNumberOfRows(23);
  }

  @Test
  void aFileHasItsShapeEntriesAndNotes() throws IOException {
    String json =
        file(
            "'name':'Wide','comment':'Corners are odd.','type':'custom','width':3,'height':2,"
                + "'minDigit':0,'maxDigit':3,'cells':[{'given':true,'value':0},{'value':3}]",
            "{'type':2003},{'type':2000,'lines':[]}");
    Entry entry = Inputs.read(json).get(0);
    Position position = entry.position().orElseThrow();
    assertThat(entry.format()).isEqualTo(Format.SUDOKUMAKER);
    assertThat(position.puzzle()).isEqualTo(Puzzles.parse(".Shape~2x3~0-3.~R1C1_0"));
    assertThat(position.entries().value(1)).isEqualTo(4);
    assertThat(entry.fields()).contains(Field.ofText("title", "Wide"));
    assertThat(entry.warnings()).singleElement().asString().contains("drawings", "rules in prose");
    assertThat(link(json).position()).hasValue(position);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'type':1000,'definition':{'name':'Doublers'}} | 'Doublers' is a script
          {'type':777} | type 777 is not supported
          {'type':400,'lines':[[0,1]],'wraps':true} | in the constraint renban: the key 'wraps'
          {'type':400,'lines':[[0,16]]} | outside the 4x4 grid
          {'type':200,'clues':[{'value':1,'edge':0}]} | does not lie between two cells
          {'type':16,'groups':[6,12]} | 2 is in two groups
          """)
  void whatCannotBeAppliedIsRefused(String constraints, String cause) throws IOException {
    assertThat(read(constraints).problem().orElseThrow()).contains(cause);
  }

  @Test
  void aGridWithoutRowsAndColumnsIsRefused() throws IOException {
    assertThat(link(file("'type':'custom','cells':[]", "{'type':0}")).problem().orElseThrow())
        .contains("rows and columns may repeat");
  }
}
