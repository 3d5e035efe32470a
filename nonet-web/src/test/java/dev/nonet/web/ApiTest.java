package dev.nonet.web;

import static dev.nonet.web.Samples.CLASHING;
import static dev.nonet.web.Samples.KILLER;
import static dev.nonet.web.Samples.NEEDS_A_CHAIN;
import static dev.nonet.web.Samples.SEVERAL;
import static dev.nonet.web.Samples.SOLUTION;
import static dev.nonet.web.Samples.UNIQUE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Puzzles;
import dev.nonet.generate.Generator;
import dev.nonet.rate.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiTest {
  private static final Client CLIENT = new Client(4, Duration.ZERO);

  @AfterAll
  static void stop() {
    CLIENT.close();
  }

  private static Client.Said ask(String route, String puzzle) {
    return CLIENT.post("/api/" + route, Map.of("puzzle", puzzle));
  }

  @Test
  void solvesWithTheKeysOfJsonl() {
    Client.Said said = ask("solve", UNIQUE);
    assertThat(said.header("Content-Type")).startsWith("application/json");
    assertThat(said.body())
        .isEqualTo(
            "{\"line\":1,\"puzzle\":\"%s\",\"solution\":\"%s\",\"status\":\"unique\"}\n",
            UNIQUE, SOLUTION);
  }

  @Test
  void answersForPuzzlesWithoutOneSolution() {
    assertThat(ask("check", CLASHING).text("reason")).contains("9 is given twice in row 1");
    assertThat(ask("check", SEVERAL).text("status")).isEqualTo("several");
    assertThat(ask("solve", SEVERAL).key("warnings").toString()).contains("more than one solution");
    assertThat(ask("solve", CLASHING).code()).isEqualTo(200);
    assertThat(ask("count", "empty 4x4").text("count")).isEqualTo("288");
  }

  @Test
  void diagnoses() {
    assertThat(ask("diagnose", "empty 4x4; cage 3 r1c1 r1c2; cage 4 r1c3 r1c4").body())
        .contains(
            "\"conflict\":{\"givens\":[],\"rules\":[\"cage 3 r1c1 r1c2\",\"cage 4 r1c3 r1c4\"]}");
    assertThat(ask("diagnose", UNIQUE).text("symmetry")).isEqualTo("rotate180");
  }

  @Test
  void hintsExplainsAndRates() {
    assertThat(ask("hint", UNIQUE).text("hint")).endsWith("the only place for 1 is r2c1.");
    assertThat(CLIENT.post("/api/hint", Map.of("puzzle", UNIQUE, "degree", 1)).text("hint"))
        .isEqualTo("Look at box 1.");
    assertThat(ask("explain", UNIQUE).text("solution")).isEqualTo(SOLUTION);
    assertThat((List<?>) ask("explain", UNIQUE).key("steps")).hasSize(54);
    assertThat(ask("rate", UNIQUE).text("er")).isEqualTo("1.2");
    assertThat(CLIENT.post("/api/rate", Map.of("puzzle", KILLER, "minutes", true)).body())
        .contains("\"estimated\":true", "\"minutes\":", "\"extrapolated\":true");
  }

  @Test
  void takesMarksAsNotesByEitherKey() {
    String marks = "1" + " .".repeat(80);
    String record = "{\"puzzle\": \"" + UNIQUE + "\", \"marks\": \"" + marks + "\"}";
    String unmarked = ask("hint", UNIQUE).text("hint");
    assertThat(ask("hint", record).text("hint")).contains("is missing from r1c1");
    assertThat(
            List.of(
                Map.of("puzzle", record, "marks", "partial"),
                Map.of("puzzle", UNIQUE, "marks", marks, "marks_are", "partial")))
        .allMatch(body -> CLIENT.post("/api/hint", body).text("hint").equals(unmarked));
  }

  @Test
  void offersToRevealACellThatItCannotReach() {
    Map<String, Object> stuck = Map.of("puzzle", UNIQUE, "cell", "r1c1", "technique", "x-wing");
    assertThat(CLIENT.post("/api/hint", stuck).text("hint")).endsWith("add 'reveal'.");
    Map<String, Object> asking = new HashMap<>(stuck);
    asking.put("reveal", true);
    assertThat(CLIENT.post("/api/hint", asking).body())
        .contains("\"reveal\":{\"row\":1,\"column\":1,\"value\":" + SOLUTION.charAt(0));
  }

  @Test
  void takesTheRulesAndEntriesOfARecord() {
    Client.Said killer = ask("solve", KILLER);
    Map<String, String> again =
        Map.of("puzzle", killer.text("puzzle"), "rules", killer.text("rules"));
    assertThat(CLIENT.post("/api/check", again).text("status")).isEqualTo("unique");
    Map<String, String> played = Map.of("puzzle", UNIQUE, "entries", "3" + ".".repeat(80));
    assertThat(CLIENT.post("/api/hint", played).text("hint")).startsWith("The 3 in r1c1 is wrong");
  }

  @Test
  void takesNestedListsAndTheOptionsForReading() {
    List<List<Integer>> rows = Collections.nCopies(4, List.of(0, 0, 0, 0));
    assertThat(CLIENT.post("/api/count", Map.of("puzzle", rows, "x", true)).text("count"))
        .isEqualTo("48");
  }

  @Test
  void generatesWhatTheLibraryDoesForASeed() {
    List<String> expected = new ArrayList<>();
    Generator.create(7)
        .withLevel(Level.HARD)
        .generate(3, made -> expected.add(made.puzzle().givens().toString()));
    String lines =
        CLIENT.post("/api/generate", Map.of("seed", 7, "level", "hard", "count", 3)).body();
    assertThat(lines.lines().map(line -> Puzzles.parse(line).givens().toString()))
        .isEqualTo(expected);
  }

  @Test
  void generatesVariantsDraftsPatternsAndDrills() {
    assertThat(generated(Map.of("variant", List.of("thermo"), "size", 6))).contains("thermo r");
    assertThat(generated(Map.of("complete", "empty 4x4\nodd r1c1"))).contains("odd r1c1");
    assertThat(generated(Map.of("pattern", "x..x.xx.....x...", "symbols", "WORD")))
        .containsPattern("\"puzzle\":\"\\w\\.\\.\\w\\.\\w\\w\\.{5}\\w\\.{3}\"");
    assertThat(generated(Map.of("technique", List.of("pointing"), "drill", true)))
        .contains("\"marks\":");
  }

  private static String generated(Map<String, Object> keys) {
    Map<String, Object> seeded = new HashMap<>(keys);
    seeded.put("seed", 1);
    return CLIENT.post("/api/generate", seeded).body();
  }

  @Test
  void printsFilesInWhichATitleIsText() {
    assertThat(ask("print", UNIQUE + "\n" + NEEDS_A_CHAIN).body()).startsWith("%PDF-");
    Client.Said svg =
        CLIENT.post("/api/print", Map.of("puzzle", SEVERAL, "format", "svg", "title", "<b>"));
    assertThat(svg.header("Content-Type")).startsWith("image/svg+xml");
    assertThat(svg.header("Nonet-Warning")).contains("several%20solutions");
    assertThat(svg.body()).contains("&lt;b&gt;").doesNotContain("<b>");
  }

  @Test
  void refusesABookThatWouldLackAPuzzle() {
    Client.Said said = ask("print", UNIQUE + "\n" + SEVERAL);
    assertThat(said.code()).isEqualTo(422);
    assertThat(said.text("error")).startsWith("line 2: the puzzle has several solutions");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          solve    | ``                                      | the key 'puzzle' is missing
          solve    | [1]                                     | not one JSON object
          solve    | {"puzzle": "empty 4x4"} {}              | not one JSON object
          solve    | {"puzzle": "1                           | the object is not closed
          solve    | {"puzzle": "a", "puzzle": "b"}          | the key 'puzzle' is there twice
          solve    | {"puzzle": ""}                          | line 1:
          solve    | {"puzzle": "empty 4x4; cage 3 r9c9"}    | r9c9
          solve    | {"puzzle": "empty 4x4\\nempty 4x4"}     | line 2: another puzzle begins
          solve    | {"puzzle": "empty 4x4", "first": "yes"} | 'first' takes true or false
          count    | {"puzzle": "empty 4x4", "limt": 1}      | did you mean 'limit'?
          count    | {"puzzle": "empty 4x4", "limit": 0}     | 'limit' takes a number from 1 up
          count    | {"puzzle": "empty 4x4", "limit": [1]}   | 'limit' takes a string or a number
          hint     | {"technique": ["x-wnig"]}               | did you mean 'x-wing'?
          hint     | {"puzzle": "empty 4x4", "cell": "A1"}   | the puzzle has no cell 'A1'
          print    | {"per_page": 3}                         | 'per_page' takes 1, 2, 4 or 6
          generate | {"size": 65}                            | 'size' takes a number from 1 to 64
          """)
  void namesTheCauseOfBadInput(String route, String body, String cause) {
    Client.Said said = CLIENT.post("/api/" + route, body);
    assertThat(said.code()).isEqualTo(400);
    assertThat(said.text("status")).isEqualTo("invalid");
    assertThat(said.text("error")).contains(cause);
  }

  @Test
  void helpsWithAWrongRouteOrMethod() {
    assertThat(ask("solv", UNIQUE).code()).isEqualTo(404);
    assertThat(ask("solv", UNIQUE).text("error")).endsWith("did you mean '/api/solve'?");
    assertThat(CLIENT.get("/api/solve").code()).isEqualTo(405);
  }
}
