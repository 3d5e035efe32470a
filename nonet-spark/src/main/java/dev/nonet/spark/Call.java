package dev.nonet.spark;

import static dev.nonet.spark.Seqs.list;

import dev.nonet.answer.option.UsageException;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedArgumentExpression;
import org.apache.spark.sql.catalyst.expressions.StructsToJson;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.Seq;

/** A call of a scalar function. {@link Batching} takes most out of their expressions. */
@SuppressWarnings("serial") // The map is a TreeMap.
public final class Call extends OneArgument {
  private final SqlFunction function;
  private final Map<String, String> arguments;
  private final StructType type;
  private transient @Nullable Evaluator evaluator;

  /** Public, since Spark copies nodes by reflection. */
  public Call(
      Expression text, SqlFunction function, Map<String, String> arguments, StructType type) {
    super(text);
    this.function = function;
    this.arguments = arguments;
    this.type = type;
  }

  static Expression of(SqlFunction function, Seq<Expression> given) {
    List<Expression> all = list(given);
    String name = function.sqlName();
    if (all.isEmpty() || all.get(0) instanceof NamedArgumentExpression) {
      throw new UsageException(name + " takes a puzzle first");
    }
    Map<String, String> arguments =
        NamedArguments.evaluate(name, all.subList(1, all.size()), function.options());
    return new Call(
        asText(name, all.get(0)), function, arguments, Evaluator.schema(function, arguments));
  }

  /** A struct is read as a line of JSON would be. Its null answer is one that is missing. */
  private static Expression asText(String function, Expression puzzle) {
    DataType type = puzzle.dataType();
    if (type instanceof StructType) {
      return new StructsToJson(
          new scala.collection.immutable.Map.Map1<>("ignoreNullFields", "false"),
          puzzle,
          Option.empty());
    }
    if (type instanceof StringType || type instanceof NullType) {
      return puzzle;
    }
    throw new UsageException(
        function
            + " takes a string or a struct, not "
            + type.simpleString()
            + "; read the puzzles as text");
  }

  Evaluator newEvaluator() {
    return new Evaluator(function, arguments, type);
  }

  @Override
  public Object eval(InternalRow row) {
    evaluator = evaluator == null ? newEvaluator() : evaluator;
    return evaluator.answer(evaluator.read((UTF8String) child().eval(row)));
  }

  /** Gives each user of the expression a copy, with an evaluator of its own. */
  @Override
  public boolean stateful() {
    return true;
  }

  @Override
  public DataType dataType() {
    return type;
  }

  @Override
  public String prettyName() {
    return function.sqlName();
  }

  @Override
  Expression withChild(Expression text) {
    return new Call(text, function, arguments, type);
  }

  @Override
  List<Object> parts() {
    return List.of(child(), function, arguments, type);
  }
}
