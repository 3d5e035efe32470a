package dev.nonet.data;

import static dev.nonet.data.Inputs.convert;
import static dev.nonet.data.Inputs.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nonet.format.Entry;
import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleWriter;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WritingTest {
  private static Position random(int size, Random random) {
    Layout usual = Layout.of(size);
    Layout boxes =
        random.nextBoolean() ? usual : Layout.ofBoxes(usual.boxWidth(), usual.boxHeight());
    int[] givens = new int[size * size];
    int[] entries = new int[size * size];
    for (int cell = 0; cell < givens.length; cell++) {
      (random.nextInt(4) > 0 ? givens : entries)[cell] =
          random.nextBoolean() ? 0 : 1 + random.nextInt(size);
    }
    List<String> symbols = new ArrayList<>(Alphabet.numbers(size).symbols());
    if (size <= 26 && random.nextBoolean()) {
      symbols.replaceAll(number -> Character.toString('A' - 1 + Integer.parseInt(number)));
      Collections.shuffle(symbols, random);
    }
    Puzzle puzzle =
        Puzzle.of(random.nextBoolean() ? boxes : boxes.withDiagonals(), Grid.of(givens))
            .withAlphabet(Alphabet.of(symbols));
    Candidates some = Candidates.of(size, (cell, value) -> random.nextInt(size) < 2);
    Position position =
        Position.of(random.nextBoolean() ? puzzle : puzzle.withCandidates(some))
            .withEntries(Grid.of(entries));
    return random.nextBoolean() ? position : position.withMarks(some);
  }

  @Test
  void recordsHoldAnyPositionOfAnySize() {
    Random random = new Random(1);
    List<Format> formats = List.of(Format.CSV, Format.JSONL, Format.JSON);
    for (int size = 1; size <= 64; size++) {
      for (int round = 0; round < (size <= 16 ? 9 : 1); round++) {
        Position position = random(size, random);
        String text = Puzzles.write(position, formats.get((size + round) % 3));
        assertThat(Puzzles.parsePosition(text)).as(text).isEqualTo(position);
      }
    }
  }

  @Test
  void jsonValuesKeepTheirTypes() throws IOException {
    assertThat(
            convert(
                "{\"id\": 1.50, \"puzzle\": \"%P\", \"tags\": [true, {\"a\": null}], \"n\": \"7\"}",
                Format.JSONL))
        .isEqualTo("{\"puzzle\":\"%P\",\"id\":1.50,\"tags\":[true,{\"a\":null}],\"n\":\"7\"}\n");
  }

  @Test
  void formulasAreWrittenAsText() throws IOException {
    assertThat(
            convert("quizzes,solutions,=a,b,c,box\n%P,%S,\"=SUM(1,2)\",-1.5,-1+2,A7", Format.CSV))
        .isEqualTo("puzzle,solution,'=a,b,c,input_box\n%P,%S,\"'=SUM(1,2)\",-1.5,'-1+2,A7\n");
  }

  @Test
  void lateKeysOfJsonShareAColumn() throws IOException {
    assertThat(convert("{\"puzzle\":\"%P\",\"a\":1}\n{\"puzzle\":\"%P\",\"b\":2}", Format.CSV))
        .isEqualTo("puzzle,solution,a,other\n%P,,1,\n%P,,,\"{\"\"b\"\":2}\"\n");
  }

  @Test
  void aLateColumnIsAWarningAndALateRuleIsRefused() throws IOException {
    List<Entry> entries = read("%P\n%P # late\n2x2x:p\n");
    StringBuilder out = new StringBuilder();
    try (PuzzleWriter writer = PuzzleWriter.open(out, Format.CSV)) {
      writer.write(entries.get(0));
      writer.write(entries.get(1));
      assertThatThrownBy(() -> writer.write(entries.get(2))).hasMessageContaining("diagonals");
      assertThat(writer.warnings()).singleElement().asString().contains("'comment'");
    }
    assertThat(read(out.toString())).hasSize(2);
  }

  @Test
  void aSolutionKeepsItsExtraCells() throws IOException {
    Puzzle puzzle = Puzzles.parse("empty 2; extra-cells shade 3; extra-cells sum 1");
    Grid solution = Grid.of(puzzle.layout().shape(), new int[] {1, 2, 2, 1, 2, 2, 1, 2});
    for (Format format : List.of(Format.JSONL, Format.CSV)) {
      StringBuilder text = new StringBuilder();
      try (PuzzleWriter writer = PuzzleWriter.open(text, format)) {
        writer.write(Position.of(puzzle), solution, List.of(Field.ofText("extra", "stale")));
      }
      assertThat(text).doesNotContain("stale");
      assertThat(read(text.toString()).get(0).statedSolution()).contains(solution);
    }
  }

  @Test
  void resultsCarryTheirInput() throws IOException {
    Entry entry = read("puzzle,solution,Status,id,id\n%P,12,@new,1,2").get(0);
    ResultRecords records = ResultRecords.withKeys(List.of("line", "status", "error", "steps"));
    Map<String, Object> result =
        Map.of("status", "unique", "line", 2L, "steps", List.of(Map.of("er", 1.2)));
    assertThat(records.jsonLine(result, entry))
        .isEqualTo(
            "{\"line\":2,\"status\":\"unique\",\"steps\":[{\"er\":1.2}],\"stated_solution\":\"12\","
                + "\"input_Status\":\"@new\",\"id\":\"1\",\"id_2\":\"2\"}\n");
    ResultRecords.Table table = records.table(entry);
    assertThat(table.header())
        .isEqualTo("line,status,error,steps,stated_solution,input_Status,id,id_2\n");
    assertThat(table.row(result, entry))
        .isEqualTo("2,unique,,\"[{\"\"er\"\":1.2}]\",12,'@new,1,2\n");
    assertThat(table.leftOut(read("%P # late").get(0))).containsExactly("comment");
    assertThatThrownBy(() -> records.jsonLine(Map.of("count", 1), null))
        .isInstanceOf(IllegalArgumentException.class);
  }
}
