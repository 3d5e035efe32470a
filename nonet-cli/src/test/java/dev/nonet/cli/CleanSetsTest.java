package dev.nonet.cli;

import static dev.nonet.cli.Nonet.SEVERAL;
import static dev.nonet.cli.Nonet.UNIQUE;
import static dev.nonet.cli.Nonet.lines;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CleanSetsTest {
  @TempDir Path folder;

  private static String copies(String puzzle, int count) {
    return Nonet.run("convert", "--shuffle", "" + count, "--seed", "1", puzzle).out();
  }

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  @Test
  void theColumnIsAddedOnceAndLeavesTheRestAlone() {
    String form = Nonet.run("convert", "--canonical", UNIQUE).out().strip();
    String table = lines("puzzle,answer,id", "123,,6", UNIQUE + ",no idea,7");
    Nonet once = Nonet.pipe(table, "convert", "--add-canonical", "-f", "csv");
    assertThat(once.outLines())
        .startsWith("puzzle,solution,id,canonical")
        .endsWith(UNIQUE + ",no idea,7," + form);
    String row = lines(once.outLines().get(0), once.outLines().get(2));
    assertThat(Nonet.pipe(row, "convert", "--add-canonical", "-f", "csv"))
        .isEqualTo(new Nonet(0, row, ""));
    assertThat(Nonet.run("convert", "--add-canonical", "--shuffle", "3", UNIQUE).outLines())
        .hasSize(3)
        .allMatch(line -> line.endsWith("\"canonical\":\"" + form + "\"}"));
    assertThat(Nonet.run("convert", "--add-canonical", "-f", "line", UNIQUE).status()).isEqualTo(2);
  }

  @Test
  void equivalentsOfOtherFilesAreLeftOut() throws IOException {
    String train = file("train.txt", copies(UNIQUE, 2));
    String input = lines(UNIQUE, SEVERAL, SEVERAL);
    assertThat(Nonet.pipe(input, "convert", "--exclude", train))
        .isEqualTo(new Nonet(0, lines(SEVERAL, SEVERAL), ""));
    assertThat(Nonet.pipe(input, "convert", "--exclude", train, "--distinct").out())
        .isEqualTo(lines(SEVERAL));
    String more = file("more.txt", copies(SEVERAL, 1));
    assertThat(Nonet.pipe(input, "convert", "--exclude", train, "--exclude", more).out()).isEmpty();
  }

  @Test
  void aDamagedOrMissingFileExcludesNothingInSilence() throws IOException {
    for (String file :
        new String[] {file("bad.txt", lines(SEVERAL, UNIQUE.substring(1))), "gone.txt"}) {
      Nonet run = Nonet.run("convert", "--exclude", file, UNIQUE);
      assertThat(run).returns(2, Nonet::status).returns("", Nonet::out);
      assertThat(run.err()).contains(file);
    }
  }

  @Test
  void rulesTellPuzzlesApart() {
    String input =
        lines(UNIQUE, UNIQUE + "; diagonals", UNIQUE + "; anti-king", UNIQUE + "; anti-king");
    assertThat(Nonet.pipe(input, "convert", "--distinct", "-f", "jsonl").outLines()).hasSize(3);
    String killers = copies("../examples/killer.txt", 6);
    assertThat(Nonet.pipe(killers, "convert", "--distinct", "-f", "jsonl").outLines()).hasSize(1);
  }

  @Test
  void threadsChangeNothing() {
    String input = copies(UNIQUE, 300) + "123\n" + copies(SEVERAL, 300);
    for (String flag : new String[] {"--add-canonical", "--distinct"}) {
      assertThat(Nonet.pipe(input, "convert", flag, "--threads", "4"))
          .isEqualTo(Nonet.pipe(input, "convert", flag, "--threads", "1"));
    }
  }

  @Test
  void aDamagedRowComesBackWithItsCauseAndItsSolution() {
    String table =
        lines("puzzle,solution,id", "123," + Nonet.SOLUTION + ",1", ",,2", UNIQUE + ",,3");
    for (String format : new String[] {"csv", "jsonl", "json"}) {
      String converted = Nonet.pipe(table, "convert", "-f", format).out();
      assertThat(converted).contains(Nonet.SOLUTION);
      assertThat(Nonet.pipe(converted, "check").out()).isEqualTo(Nonet.pipe(table, "check").out());
    }
  }

  @Test
  void onlyUniquePuzzlesPassTheFilter() {
    String table = lines("id,puzzle", "1," + SEVERAL, "2," + UNIQUE, "3," + Nonet.UNSOLVABLE);
    String kept = lines("puzzle,solution,id", UNIQUE + ",,2");
    Nonet run = Nonet.pipe(table, "convert", "--unique", "-f", "csv");
    assertThat(run).returns(0, Nonet::status).returns(kept, Nonet::out);
    assertThat(run.err()).contains("line 2", "several solutions", "line 4", "no solution");
    assertThat(Nonet.pipe(table + "4,123\n", "convert", "--unique", "-f", "csv"))
        .returns(2, Nonet::status)
        .returns(kept, Nonet::out);
    assertThat(Nonet.pipe(lines("123", SEVERAL, UNIQUE), "convert", "--unique").out())
        .isEqualTo(lines(UNIQUE));
  }

  @Test
  void aTableWithoutRowsIsStillATable() throws IOException {
    String table = file("all.csv", lines("id,puzzle", "1," + UNIQUE));
    assertThat(Nonet.run("convert", "--exclude", table, "-f", "csv", table))
        .isEqualTo(new Nonet(0, "puzzle,solution,id\n", ""));
    assertThat(Nonet.run("convert", "--unique", "-f", "json", SEVERAL).out()).isEqualTo("[]\n");
  }
}
