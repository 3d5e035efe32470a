package dev.nonet.spark;

import static dev.nonet.spark.Seqs.list;
import static dev.nonet.spark.Seqs.seq;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.option.Option;
import dev.nonet.answer.request.GenerateRequest;
import dev.nonet.answer.request.SharedOptions;
import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.generate.Generated;
import dev.nonet.generate.Generator;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Inline;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.plans.logical.Generate;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.catalyst.plans.logical.Range;
import org.apache.spark.sql.catalyst.types.DataTypeUtils;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import scala.collection.immutable.Seq;

/**
 * The table of new puzzles: a range of their numbers, in blocks, and this expression, which makes
 * the block that starts at a number. A puzzle depends on its number and not on its block.
 */
@SuppressWarnings("serial") // The map is a TreeMap.
public final class Generation extends OneArgument {
  static final String SQL_NAME = "nonet_generate";

  private static final Option PARTITIONS = Option.value("partitions", "N", "");
  private static final int USUAL_PARTITIONS = 200;
  private static final int LARGEST_BLOCK = 1024;

  /**
   * Up to this size puzzles repeat, and only one run of the generator can leave the repeats out.
   */
  private static final int LARGEST_SIZE_THAT_REPEATS = 8;

  /** A draft's puzzles repeat too, and the others need columns that this table lacks. */
  private static final Set<String> NOT_OFFERED = Set.of("complete", "drill", "symbols", "word");

  private static final StructType ROW =
      Structs.schema(
          List.of(
              "number",
              "puzzle",
              "solution",
              "seed",
              "clues",
              "level",
              "er",
              "estimated",
              "minutes",
              "status"));

  private final Map<String, String> arguments;
  private final long blockSize;

  /** Public, since Spark copies nodes by reflection. */
  public Generation(Expression first, Map<String, String> arguments, long blockSize) {
    super(first);
    this.arguments = arguments;
    this.blockSize = blockSize;
  }

  static LogicalPlan table(Seq<Expression> given) {
    List<Option> options = new ArrayList<>(GenerateRequest.MAIN_OPTIONS);
    options.addAll(GenerateRequest.FURTHER_OPTIONS);
    options.removeIf(option -> NOT_OFFERED.contains(option.name()));
    options.addAll(List.of(SharedOptions.TIMEOUT, PARTITIONS));
    Map<String, String> arguments = NamedArguments.evaluate(SQL_NAME, list(given), options);
    NamedArguments named = new NamedArguments(arguments);
    if (!named.has(SharedOptions.SEED)) {
      throw named.wrong(
          SharedOptions.SEED, " is needed, so that a task that is repeated gives the same rows");
    }
    GenerateRequest request = request(named);
    // This refuses what is known to be impossible before any task starts.
    request.generator().withLimits(named.limits()).generate(0, made -> {});

    long count = request.count();
    int partitions = (int) named.whole(PARTITIONS, 1, 1_000_000, USUAL_PARTITIONS);
    long blockSize =
        Math.max(1, repeats(request) ? count : Math.min(count / partitions, LARGEST_BLOCK));
    long blocks = (count + blockSize - 1) / blockSize;
    Range firsts =
        new Range(
            constant(request.start()),
            constant(request.start() + count),
            constant(blockSize),
            new Literal((int) Math.max(1, Math.min(partitions, blocks)), DataTypes.IntegerType));
    Inline rows = new Inline(new Generation(firsts.output().head(), arguments, blockSize));
    List<Attribute> columns = List.copyOf(list(DataTypeUtils.toAttributes(ROW)));
    return new Project(
        seq(List.copyOf(columns)),
        new Generate(rows, seq(List.of()), false, scala.Option.empty(), seq(columns), firsts));
  }

  private static Literal constant(long value) {
    return new Literal(value, DataTypes.LongType);
  }

  private static GenerateRequest request(NamedArguments given) {
    return GenerateRequest.read(
        given, 0, Long.MAX_VALUE / 4, (option, text) -> text.getBytes(UTF_8));
  }

  private static boolean repeats(GenerateRequest request) {
    return request.layout().size() <= LARGEST_SIZE_THAT_REPEATS;
  }

  @Override
  public Object eval(InternalRow block) {
    NamedArguments given = new NamedArguments(arguments);
    GenerateRequest request = request(given);
    Limits limits = given.limits();
    long first = (Long) child().eval(block);
    long count = Math.min(blockSize, request.start() + request.count() - first);
    List<InternalRow> rows = new ArrayList<>();
    while (rows.size() < count) {
      Generator generator =
          request.generator().withLimits(limits).withSkipped(first + rows.size() - 1);
      Stop stop =
          generator.generate(
              count - rows.size(), made -> rows.add(row(request, made, first + rows.size())));
      NamedArguments.requireAlive(limits);
      if (stop != Stop.ENOUGH) {
        rows.add(
            Structs.row(
                Map.of("number", first + rows.size(), "seed", request.seed(), "status", "timeout"),
                ROW));
        if (repeats(request)) {
          break;
        }
      }
    }
    return new GenericArrayData(rows.toArray());
  }

  /** The rules follow the grid, so that the other functions need only this one column. */
  private static InternalRow row(GenerateRequest request, Generated made, long number) {
    Map<String, Object> keys = new HashMap<>();
    for (Field field : request.fields(made, number)) {
      keys.put(field.name(), field.isJson() ? scalar(field.value()) : field.value());
    }
    Puzzle puzzle = made.puzzle();
    List<String> parts = new ArrayList<>(Puzzles.ruleLines(puzzle));
    parts.add(0, Puzzles.display(puzzle, puzzle.givens(), Format.LINE).strip());
    keys.put("puzzle", String.join("; ", parts));
    keys.put("solution", Puzzles.display(puzzle, made.solution(), Format.LINE).strip());
    keys.put("status", "unique");
    return Structs.row(keys, ROW);
  }

  private static Object scalar(String json) {
    return json.equals("true") ? true : new BigDecimal(json);
  }

  @Override
  public DataType dataType() {
    return new ArrayType(ROW, false);
  }

  @Override
  public String prettyName() {
    return SQL_NAME;
  }

  @Override
  Expression withChild(Expression first) {
    return new Generation(first, arguments, blockSize);
  }

  @Override
  List<Object> parts() {
    return List.of(child(), arguments, blockSize);
  }
}
