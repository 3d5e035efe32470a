package dev.nonet.xlsx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Entry;
import dev.nonet.format.Field;
import dev.nonet.format.PuzzleReader;
import dev.nonet.format.Puzzles;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Puzzle;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;

class XlsxTest {
  private static final String SOLUTION =
      "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
  private static final String PUZZLE = SOLUTION.replaceAll("(.).", "$1.");

  private final List<String> warnings = new ArrayList<>();

  private static byte[] workbook(Consumer<Workbook> content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook workbook = new Workbook(bytes, "Test", "1.0")) {
      content.accept(workbook);
    }
    return bytes.toByteArray();
  }

  private static byte[] sheet(Consumer<Worksheet> content) throws IOException {
    return workbook(workbook -> content.accept(workbook.newWorksheet("Sheet1")));
  }

  private static Worksheet draw(Worksheet sheet, String line, int top, int left) {
    for (int cell = 0; cell < 81; cell++) {
      if (line.charAt(cell) != '.') {
        sheet.value(top + cell / 9, left + cell % 9, line.charAt(cell) - '0');
      }
    }
    return sheet;
  }

  private List<Entry> read(byte[] file) throws IOException {
    List<Entry> entries = new ArrayList<>();
    try (PuzzleReader reader =
        PuzzleReader.open(new ByteArrayInputStream(file), ReadOptions.DEFAULT)) {
      for (Optional<Entry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
        entries.add(entry.get());
        warnings.addAll(entry.get().warnings());
      }
      warnings.addAll(reader.warnings());
    }
    return entries;
  }

  private List<String> outcomes(byte[] file) throws IOException {
    return read(file).stream()
        .map(entry -> entry.problem().orElseGet(() -> puzzle(entry).givens().toString()))
        .toList();
  }

  private static Puzzle puzzle(Entry entry) {
    return entry.position().orElseThrow().puzzle();
  }

  @Test
  void aGridMayStandAnywhereBelowATitle() throws IOException {
    for (int place = 0; place < 50; place++) {
      int top = place % 5;
      int left = place / 5 % 5;
      boolean titled = place >= 25 && top > 0;
      byte[] file =
          sheet(
              sheet -> {
                sheet.value(0, 1, titled ? "My sudoku" : null);
                draw(sheet, PUZZLE, top, left);
              });
      assertThat(outcomes(file))
          .as("%d down, %d right, %s", top, left, titled)
          .containsExactly(PUZZLE);
    }
  }

  @Test
  void anEmptyLastRowOrColumnIsSuppliedWithAWarning() throws IOException {
    for (String line :
        List.of(PUZZLE.substring(0, 72) + ".".repeat(9), PUZZLE.replaceAll("(.{8}).", "$1."))) {
      assertThat(outcomes(sheet(sheet -> draw(sheet, line, 0, 0)))).containsExactly(line);
    }
    assertThat(warnings)
        .containsExactly(
            "row 9 has no value, and is taken as the grid's last",
            "column 9 has no value, and is taken as the grid's last");
  }

  @Test
  void rulesBelowAGridApply() throws IOException {
    byte[] file = sheet(sheet -> draw(sheet, PUZZLE, 0, 0).value(10, 0, "diagonals, anti-knight"));
    assertThat(read(file))
        .map(XlsxTest::puzzle)
        .containsExactly(Puzzles.parse(PUZZLE + "; diagonals; anti-knight"));
  }

  @Test
  void aTableKeepsItsColumnsAndNamesARoundedPuzzle() throws IOException {
    List<Entry> entries =
        read(
            sheet(
                sheet -> {
                  sheet.value(0, 0, "Id");
                  sheet.value(0, 1, "Puzzle");
                  sheet.value(0, 2, "Solution");
                  sheet.value(1, 0, 7);
                  sheet.value(1, 1, PUZZLE);
                  sheet.value(1, 2, SOLUTION);
                  sheet.value(3, 1, Double.parseDouble(PUZZLE.replace('.', '0')));
                }));
    assertThat(entries).extracting(Entry::line).containsExactly(2L, 4L);
    assertThat(entries.get(0).fields()).containsExactly(Field.ofText("Id", "7"));
    assertThat(entries.get(0).statedSolution().orElseThrow()).hasToString(SOLUTION);
    assertThat(entries.get(1).problem().orElseThrow()).contains("a spreadsheet rounded it");
  }

  @Test
  void everySheetIsAccountedFor() throws IOException {
    byte[] file =
        workbook(
            workbook -> {
              workbook.newWorksheet("Notes").value(0, 0, "For the club");
              draw(workbook.newWorksheet("Killer"), PUZZLE, 0, 0);
              workbook.newWorksheet("Unused");
              draw(workbook.newWorksheet("Bad"), PUZZLE, 0, 0).formula(0, 1, "A1+1");
            });
    assertThat(outcomes(file))
        .hasSize(2)
        .startsWith(PUZZLE)
        .last()
        .asString()
        .startsWith("sheet 'Bad': ");
    assertThat(warnings)
        .containsExactly(
            "'sheet' may state a rule (killer), which is not applied",
            "sheet 'Notes' holds no puzzle");
  }

  @Test
  void whatIsNoSoundWorkbookIsRefusedByItsCause() throws IOException {
    byte[] file = sheet(sheet -> draw(sheet, PUZZLE, 0, 0));
    assertThat(outcomes(Arrays.copyOf(file, file.length / 2)))
        .containsExactly("the workbook or zip archive is damaged or cut short");
    assertThat(outcomes(zip("content.xml", 10))).singleElement().asString().contains("no .xlsx");
    assertThat(outcomes(zip("xl/workbook.xml", 65 << 20)))
        .singleElement()
        .asString()
        .contains("64 MiB");
    assertThat(outcomes(sheet(sheet -> sheet.value(9_999, 16_000, 1))))
        .singleElement()
        .asString()
        .contains("64 MiB");
    assertThat(outcomes(sheet(sheet -> {}))).containsExactly("no puzzle was found in the text");
  }

  @Test
  void damageNeverThrows() throws IOException {
    byte[] file = sheet(sheet -> draw(sheet, PUZZLE, 0, 0));
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      byte[] damaged = file.clone();
      damaged[4 + random.nextInt(file.length - 4)] ^= (byte) (1 << random.nextInt(8));
      assertThat(outcomes(damaged))
          .singleElement()
          .asString()
          .matches("\\Q" + PUZZLE + "\\E|the .*");
    }
  }

  private static byte[] zip(String name, int length) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry(name));
      zip.write(new byte[length]);
    }
    return bytes.toByteArray();
  }
}
