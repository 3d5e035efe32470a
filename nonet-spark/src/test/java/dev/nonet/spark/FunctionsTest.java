package dev.nonet.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.generate.Generated;
import dev.nonet.generate.Generator;
import dev.nonet.puzzle.Grid;
import dev.nonet.rate.Rater;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Holds the functions, in a local session with one core, against the library. */
class FunctionsTest {
  private static final String EMPTY = ".".repeat(81);
  private static final List<Generated> MADE = new ArrayList<>();
  private static SparkSession spark;

  @BeforeAll
  static void start() {
    spark =
        SparkSession.builder()
            .master("local[1]")
            .config("spark.sql.extensions", NonetExtensions.class.getName())
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .config("spark.log.level", "ERROR")
            .config("spark.sql.shuffle.partitions", 2)
            .config("spark.sql.warehouse.dir", "target/warehouse")
            .getOrCreate();
    Generator.create(3).generate(50, MADE::add);
    table("made", MADE.stream().map(made -> line(made, made.puzzle().givens())).toList());
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  private static String line(Generated made, Grid grid) {
    return Puzzles.display(made.puzzle(), grid, Format.LINE).strip();
  }

  /** Without the coalescing, Spark would evaluate the rows while it plans. */
  private static void table(String name, List<String> puzzles) {
    spark
        .createDataset(puzzles, Encoders.STRING())
        .toDF("puzzle")
        .coalesce(1)
        .createOrReplaceTempView(name);
  }

  private static List<String> rows(String query) {
    return spark.sql(query).collectAsList().stream().map(row -> row.mkString(" ")).toList();
  }

  @Test
  void batchesAndSingleRowsGiveTheSolutions() {
    List<String> solutions = MADE.stream().map(made -> line(made, made.solution())).toList();
    assertThat(rows("SELECT nonet_solve(puzzle).solution FROM made")).isEqualTo(solutions);
    assertThat(rows("SELECT IF(puzzle > '', nonet_solve(puzzle).solution, '') FROM made"))
        .isEqualTo(solutions);
  }

  @Test
  void aCallThatIsFilteredOnIsMadeOnce() {
    Dataset<Row> query =
        spark.sql(
            "SELECT r.er, r.level FROM (SELECT nonet_rate(puzzle) r FROM made) WHERE r.er > 0 LIMIT 3");
    assertThat(query.queryExecution().executedPlan().toString()).containsOnlyOnce("nonet_rate(");
    assertThat(query.collectAsList().stream().map(row -> (int) Math.round(10 * row.getDouble(0))))
        .isEqualTo(
            MADE.stream().limit(3).map(made -> Rater.create().rate(made.puzzle()).er()).toList());
  }

  @Test
  void badRowsHaveAStatusAmongGoodOnes() {
    table(
        "mixed",
        Arrays.asList(
            null,
            "123",
            EMPTY,
            "11" + EMPTY.substring(2),
            "................; diagonals",
            EMPTY + "\n" + EMPTY));
    assertThat(
            rows(
                "SELECT c.status, c.count FROM (SELECT nonet_count(puzzle, limit => 99) c FROM mixed)"))
        .containsExactly(
            "invalid null", "invalid null", "several 99", "none 0", "several 48", "invalid null");
    assertThat(
            rows(
                "SELECT nonet_count('%s', limit => 1e18, timeout => 0.01).status".formatted(EMPTY)))
        .containsExactly("timeout");
  }

  @Test
  void aStructIsARecordAndCallsNest() {
    assertThat(
            rows(
                """
                SELECT c.stated, array_distinct(c.move_grades.grade)[0], size(array_distinct(c.move_grades.grade)), m.stated FROM (
                  SELECT nonet_check(struct(puzzle, e.solution AS answer, e.moves AS moves)) c,
                         nonet_check(struct(puzzle, CAST(NULL AS STRING) AS answer)) m
                  FROM (SELECT puzzle, nonet_explain(puzzle, compact => true) e FROM made)) LIMIT 1"""))
        .containsExactly("right forced 1 missing");
    assertThat(rows("SELECT nonet_explain(puzzle).steps FROM made LIMIT 1").get(0))
        .startsWith("[{\"technique\":");
  }

  @Test
  void equivalentsFallIntoOneGroup() {
    table("copies", List.of("1" + EMPTY.substring(1), EMPTY.substring(1) + "7", EMPTY));
    assertThat(
            rows(
                "SELECT nonet_canonical(puzzle).canonical c, count(*) FROM copies GROUP BY c ORDER BY c"))
        .containsExactly(EMPTY + " 1", EMPTY.substring(1) + "1 2");
  }

  @Test
  void generatedRowsDependOnTheSeedAlone() {
    for (int partitions : new int[] {1, 7}) {
      assertThat(
              rows(
                  "SELECT number, puzzle FROM nonet_generate(count => 50, seed => 3, partitions => %d)"
                      .formatted(partitions)))
          .isEqualTo(
              MADE.stream()
                  .map(made -> MADE.indexOf(made) + 1 + " " + line(made, made.puzzle().givens()))
                  .toList());
    }
    assertThat(
            rows(
                "SELECT DISTINCT nonet_check(puzzle).status FROM nonet_generate(count => 3, seed => 1, size => 4, variant => 'killer')"))
        .containsExactly("unique");
  }

  @Test
  void wrongArgumentsFailBeforeAnyTask() {
    assertThatThrownBy(() -> spark.sql("SELECT nonet_count('', limt => 1)"))
        .hasMessageContaining("limit");
    assertThatThrownBy(() -> spark.sql("SELECT nonet_solve(12)"))
        .hasMessageContaining("a string or a struct");
    assertThatThrownBy(() -> spark.sql("SELECT * FROM nonet_generate(count => 1)"))
        .hasMessageContaining("'seed' is needed");
  }

  /** The count would never end, and the last query needs the only core. */
  @Test
  @Timeout(value = 5, unit = TimeUnit.MINUTES)
  void aKilledTaskGivesUpItsCore() throws InterruptedException {
    table("endless", List.of(EMPTY));
    CompletableFuture<List<String>> counting =
        CompletableFuture.supplyAsync(
            () -> rows("SELECT nonet_count(puzzle, limit => 1e18, timeout => 0) FROM endless"));
    while (!counting.isDone() && !isSolving()) {
      Thread.sleep(50);
    }
    spark.sparkContext().cancelAllJobs();
    assertThatThrownBy(counting::join).hasMessageContaining("cancel");
    assertThat(rows("SELECT id FROM range(1)")).containsExactly("0");
  }

  private static boolean isSolving() {
    return Thread.getAllStackTraces().values().stream()
        .flatMap(Arrays::stream)
        .anyMatch(frame -> frame.getClassName().endsWith(".BatchSolver"));
  }
}
