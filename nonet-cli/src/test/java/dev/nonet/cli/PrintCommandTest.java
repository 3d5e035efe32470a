package dev.nonet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Step;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Rule;
import dev.nonet.rate.Rater;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrintCommandTest {
  private static final String KILLER =
      Puzzles.write(
          Puzzles.parse(Nonet.UNIQUE).withRule(Rule.parse(9, "cage 13 r1c1 r1c2")), Format.RULES);

  @TempDir Path folder;

  private String file(String name) {
    return folder.resolve(name).toString();
  }

  private String textOf(String name) throws IOException {
    try (PDDocument document = Loader.loadPDF(folder.resolve(name).toFile())) {
      return new PDFTextStripper().getText(document).replaceAll("\\s+", " ");
    }
  }

  @Test
  void printsPipedLinesWithLevelsAndAnswers() throws IOException {
    String lines = (Nonet.UNIQUE + "\n").repeat(12);
    Nonet run =
        Nonet.pipe(lines, "print", "--per-page", "4", "--answers", "--output", file("a.pdf"));
    assertThat(run).isEqualTo(new Nonet(0, "", ""));
    String level = Rater.create().rate(Puzzles.parse(Nonet.UNIQUE)).level().id();
    assertThat(textOf("a.pdf"))
        .containsIgnoringCase("12 " + level)
        .contains("Answers", "9 4 7 3 8 2 6 5 1");
  }

  @Test
  void printsPipedVariants() throws IOException {
    Nonet run = Nonet.pipe(KILLER + "\n" + KILLER, "print", "--answers", "-o", file("a.pdf"));
    assertThat(run).isEqualTo(new Nonet(0, "", ""));
    assertThat(textOf("a.pdf")).contains("dashed cage", "13", "Answers");
  }

  @Test
  void keepsTheOrderAndTheLevelsOfRecordsOnAnyThreads() throws IOException {
    String table =
        IntStream.rangeClosed(1, 30)
            .mapToObj(i -> Nonet.UNIQUE + ",grade" + i + "\n")
            .collect(Collectors.joining("", "puzzle,Level\n", ""));
    Nonet.pipe(table, "print", "--threads", "1", "--per-page", "6", "-o", file("a.pdf"));
    Nonet.pipe(table, "print", "--threads", "4", "--per-page", "6", "-o", file("b.pdf"));
    assertThat(textOf("a.pdf")).containsSubsequence("1 grade1", "17 grade17", "30 grade30");
    assertThat(folder.resolve("b.pdf")).hasSameBinaryContentAs(folder.resolve("a.pdf"));
  }

  @Test
  void aPrintedHintGivesEveryReasonForItsValue() throws IOException {
    String killer =
        "empty 4x4; cage 10 r1c1 r1c2 r2c2 r3c2; cage 3 r1c3 r1c4; cage 4 r2c1 r3c1;"
            + " cage 9 r2c3 r2c4 r3c4; cage 8 r3c3 r4c3 r4c4; cage 6 r4c1 r4c2";
    List<Step> steps =
        Explainer.create().withPartialMarks(true).hint(Puzzles.parsePosition(killer)).steps();
    Nonet.pipe(killer, "print", "--hint-pages", "-o", file("a.pdf"));
    assertThat(steps).hasSizeGreaterThan(1);
    assertThat(textOf("a.pdf").replaceAll("\\s+", " "))
        .containsSubsequence(steps.stream().map(Step::text).toList());
  }

  @Test
  void aPrintedHintSaysOnceWhatARuleAsks() throws IOException {
    String kropki =
        "3.12................3..........3....; black-dot r1c2 r2c2; black-dot r2c4 r1c4;"
            + " black-dot r5c6 r4c6; white-dot r2c6 r3c6; white-dot r3c2 r3c1; white-dot r3c3 r3c4;"
            + " white-dot r3c6 r3c5; white-dot r5c2 r4c2; white-dot r5c5 r4c5; white-dot r6c4 r6c3";
    Nonet.pipe(kropki, "print", "--hint-pages", "-o", file("a.pdf"));
    assertThat(textOf("a.pdf").replaceAll("\\s+", " "))
        .containsOnlyOnce("The black dot at r1c2 asks")
        .contains("so r2c2 cannot be 5. Here r1c2 cannot be 2 or 3");
  }

  @Test
  void namesBadPuzzlesAndPrintsTheRest() throws IOException {
    String loose = Nonet.lines(Nonet.SEVERAL, Nonet.UNIQUE, Nonet.UNSOLVABLE);
    Nonet run = Nonet.pipe(loose, "print", "-o", file("a.pdf"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains("line 1: the puzzle has several", "line 3: the puzzle has no solution");
    run =
        Nonet.pipe(
            Nonet.lines(Nonet.UNIQUE, Nonet.UNIQUE.substring(1)), "print", "-o", file("b.pdf"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("line 2");
    assertThat(folder.resolve("b.pdf")).hasSameBinaryContentAs(folder.resolve("a.pdf"));
  }

  @Test
  void replacesNothingWhenThereIsNothingToPrint() throws IOException {
    Path book = Files.writeString(folder.resolve("a.pdf"), "old");
    Path picture = Files.writeString(folder.resolve("a.svg"), "old");
    assertThat(Nonet.run("print", "-o", file("a.pdf"), Nonet.SEVERAL).status()).isEqualTo(1);
    assertThat(Nonet.run("print", "-o", file("a.pdf")).status()).isEqualTo(2);
    Nonet two = Nonet.run("print", "-o", file("a.svg"), Nonet.UNIQUE, Nonet.UNIQUE);
    assertThat(two.err()).contains("one puzzle, and the input has 2");
    assertThat(book).hasContent("old");
    assertThat(picture).hasContent("old");
    assertThat(folder.toFile().list()).hasSize(2);
  }

  @Test
  void marksTheStepThatExplainNumbers() {
    Step third =
        Explainer.create().explain(Position.of(Puzzles.parse(Nonet.UNIQUE))).steps().get(2);
    String svg = Nonet.run("print", "-f", "svg", "--step", "3", Nonet.UNIQUE).out();
    assertThat(svg.replaceAll("(<[^>]*>|\\s)+", " ")).contains(third.toString());
    assertThat(svg.split("class=\"entry", -1)).hasSize(3);
    assertThat(Nonet.run("print", "-f", "svg", "--hint", Nonet.UNIQUE).out())
        .contains("step placement")
        .doesNotContain("class=\"entry");
    assertThat(Nonet.run("print", "-f", "svg", "--step", "999", Nonet.UNIQUE).err())
        .contains("no step 999");
  }

  @Test
  void drawsADraftAsAPictureButSaysWhatIsWrong() throws IOException {
    Nonet run = Nonet.run("print", "--candidates", "-o", file("a.PNG"), Nonet.SEVERAL);
    assertThat(run.status()).isEqualTo(1);
    assertThat(ImageIO.read(folder.resolve("a.PNG").toFile()).getWidth()).isEqualTo(1152);
  }

  @Test
  void everyPictureKeepsItsWarnings() {
    Nonet.run("print", "--width", "300px", "-o", file("a.png"), Nonet.SEVERAL);
    List<String> words = new ArrayList<>(Collections.nCopies(11, file("a.png")));
    words.add(0, "convert");

    assertThat(Nonet.run(words.toArray(String[]::new)).err().lines())
        .filteredOn(it -> it.contains("as read"))
        .hasSize(11);
    assertThat(Nonet.run("convert", "--quiet", file("a.png")).err()).isEmpty();
  }

  @Test
  void leavesOutALevelThatTheFontLacks() {
    Nonet run = Nonet.pipe("puzzle,level\n" + Nonet.UNIQUE + ",难\n", "print", "-o", file("a.pdf"));
    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("line 2: its level is left out", "U+96BE");
  }

  @Test
  void printsTheEditionOfTheExamples() throws IOException {
    Nonet run =
        Nonet.run(
            "print",
            "@../examples/edition.args",
            "--paper",
            "170 x 240 MM",
            "--first-number",
            "7",
            "-o",
            file("a.pdf"),
            Nonet.UNIQUE,
            KILLER);
    assertThat(run).isEqualTo(new Nonet(0, "", ""));
    assertThat(textOf("a.pdf"))
        .containsSubsequence(
            "The Sudoku Sampler",
            "Contents",
            "How to play",
            "7 · Classic",
            "8 · Killer",
            "Hints",
            "the only place",
            "Answers");
    try (PDDocument document = Loader.loadPDF(folder.resolve("a.pdf").toFile())) {
      assertThat(document.getPage(0).getMediaBox().getWidth()).isBetween(481.8f, 482f);
    }
  }

  @Test
  void writesAFileForEachPuzzleAndAnswer() throws IOException {
    Nonet run =
        Nonet.run(
            "print",
            "--each",
            "--answers",
            "-f",
            "svg",
            "--first-number",
            "99",
            "--width",
            "8cm",
            "--heading",
            "No. {number}: {variant} $1",
            "-o",
            file("new/feed"),
            Nonet.UNIQUE,
            Nonet.SEVERAL,
            KILLER);
    assertThat(run.status()).isEqualTo(1);
    Path feed = folder.resolve("new/feed");
    assertThat(feed.toFile().list())
        .containsOnly("puzzle-099.svg", "answer-099.svg", "puzzle-100.svg", "answer-100.svg");
    assertThat(Files.readString(feed.resolve("puzzle-100.svg")))
        .contains("width=\"80mm\"", ">No. 100: Killer $1<")
        .doesNotContain("class=\"entry");
    assertThat(Files.readString(feed.resolve("answer-100.svg"))).contains("class=\"entry r9c9");
  }

  @Test
  void aPngStoresItsResolution() throws IOException {
    Nonet.run(
        "print", "--each", "--width", "2in", "--dpi", "254", "-o", file("feed"), Nonet.UNIQUE);
    Path png = folder.resolve("feed/puzzle-001.png");
    assertThat(ImageIO.read(png.toFile()).getWidth()).isEqualTo(508);
    assertThat(HexFormat.of().formatHex(Files.readAllBytes(png)))
        .contains("70485973" + "00002710".repeat(2) + "01");
  }

  @Test
  void aPdfOfOnePuzzleIsAsWideAsItsPicture() throws IOException {
    Nonet.run("print", "--each", "-f", "pdf", "--width", "3in", "-o", file("feed"), KILLER);
    try (PDDocument document = Loader.loadPDF(folder.resolve("feed/puzzle-001.pdf").toFile())) {
      assertThat(document.getPage(0).getMediaBox().getWidth()).isEqualTo(216);
    }
    assertThat(textOf("feed/puzzle-001.pdf")).startsWith("1 · Killer");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.pdf --per-page 3",
        "a.pdf --paper 6x9",
        "a.pdf --paper 1x9in",
        "a.pdf --margin 12,5mm",
        "a.pdf --margin 10cm",
        "a.pdf --gutter 5",
        "a.pdf --title-page",
        "a.pdf --chapters size",
        "a.pdf --font nowhere.ttf",
        "a.pdf --font pom.xml",
        "a.pdf --width 80mm",
        "a.pdf --each",
        "a --each --contents",
        "a --each --width 1mm",
        "a --each --heading {date}",
        "a.svg --dpi 300",
        "a.pdf --title 数",
        "a.png --title 数",
        "a.pdf --format svg",
        "a.svg --answers",
        "a.svg --step 0",
        "a.svg --step 1 --hint",
        "a.gif --quiet"
      })
  void refusesWrongUsage(String arguments) {
    List<String> words = new ArrayList<>(List.of(arguments.split(" ")));
    words.set(0, "--output=" + file(words.get(0)));
    words.addAll(0, List.of("print", Nonet.UNIQUE));
    Nonet run = Nonet.run(words.toArray(String[]::new));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("nonet print --help");
    assertThat(folder).isEmptyDirectory();
  }
}
