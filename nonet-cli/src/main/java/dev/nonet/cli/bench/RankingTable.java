package dev.nonet.cli.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The strategies from slowest to fastest, with a matrix of who beats whom by how much. */
public final class RankingTable {
  private final List<Timing> ranked;
  private final List<Timing> unranked;

  public RankingTable(List<Timing> timings) {
    ranked =
        timings.stream()
            .filter(timing -> timing.failure() == null)
            .sorted(Comparator.comparingDouble(Timing::rate))
            .toList();
    unranked =
        timings.stream()
            .filter(timing -> timing.failure() != null)
            .sorted(Comparator.comparing(Timing::strategy))
            .toList();
  }

  /** Returns aligned columns. A row says how much faster it is than each column. */
  public String text() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(withNames("strategy", "puzzles/s", "spread"));
    for (Timing row : ranked) {
      String rate = number(row.rate() < 100 ? "%,.2f" : "%,.0f", row.rate());
      String spread = row.rates().size() < 2 ? "?" : number("+-%.1f%%", spread(row));
      rows.add(withComparisons(row, "--", "%+,.0f%%", row.strategy(), rate, spread));
    }
    StringBuilder text = new StringBuilder(ranked.isEmpty() ? "" : align(rows));
    for (Timing row : unranked) {
      Timing.Failure failure = Objects.requireNonNull(row.failure());
      text.append(row.strategy() + " is not ranked: " + failure.word());
      text.append(" at " + failure.place() + "\n");
    }
    return text.toString();
  }

  /** Returns the same as CSV. It holds only ids and numbers, so nothing needs quoting. */
  public String csv() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(withNames("strategy", "status", "puzzles_per_second", "spread_percent"));
    for (Timing row : ranked) {
      String spread = row.rates().size() < 2 ? "" : number("%.2f", spread(row));
      String rate = number("%.3f", row.rate());
      rows.add(withComparisons(row, "", "%.1f", row.strategy(), "ranked", rate, spread));
    }
    StringBuilder text = new StringBuilder();
    rows.forEach(row -> text.append(String.join(",", row)).append('\n'));
    for (Timing row : unranked) {
      String word = Objects.requireNonNull(row.failure()).word();
      text.append(row.strategy() + "," + word + ",".repeat(2 + ranked.size()) + "\n");
    }
    return text.toString();
  }

  private List<String> withNames(String... firstCells) {
    List<String> cells = new ArrayList<>(List.of(firstCells));
    ranked.forEach(column -> cells.add(column.strategy()));
    return cells;
  }

  private List<String> withComparisons(
      Timing row, String itself, String pattern, String... firstCells) {
    List<String> cells = new ArrayList<>(List.of(firstCells));
    for (Timing column : ranked) {
      if (column.equals(row)) {
        cells.add(itself);
      } else {
        // Rounded to -100%, a very slow strategy would seem to stand still.
        double percent = Math.max(row.percentFasterThan(column), -99);
        cells.add(row.ties(column) ? "tie" : number(pattern, percent));
      }
    }
    return cells;
  }

  private static double spread(Timing timing) {
    return 100 * timing.margin() / timing.rate();
  }

  private static String number(String pattern, double value) {
    return String.format(Locale.ROOT, pattern, value);
  }

  private static String align(List<List<String>> rows) {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).length()));
    }
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      text.append(row.get(0)).append(" ".repeat(widths[0] - row.get(0).length()));
      for (int column = 1; column < widths.length; column++) {
        text.append(" ".repeat(2 + widths[column] - row.get(column).length()));
        text.append(row.get(column));
      }
      text.append('\n');
    }
    return text.toString();
  }
}
