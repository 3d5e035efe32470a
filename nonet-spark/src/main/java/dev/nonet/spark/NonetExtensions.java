package dev.nonet.spark;

import org.apache.spark.sql.SparkSessionExtensions;
import org.apache.spark.sql.catalyst.FunctionIdentifier;
import org.apache.spark.sql.catalyst.expressions.ExpressionInfo;
import scala.Function1;
import scala.Tuple3;
import scala.runtime.BoxedUnit;

/** Registers the functions in a session that names this class in {@code spark.sql.extensions}. */
public final class NonetExtensions implements Function1<SparkSessionExtensions, BoxedUnit> {
  @Override
  public BoxedUnit apply(SparkSessionExtensions extensions) {
    for (SqlFunction function : SqlFunction.values()) {
      extensions.injectFunction(
          named(function.sqlName(), arguments -> Call.of(function, arguments)));
    }
    extensions.injectTableFunction(named(Generation.SQL_NAME, Generation::table));
    extensions.injectColumnar(session -> new Batching());
    return BoxedUnit.UNIT;
  }

  private static <A, R> Tuple3<FunctionIdentifier, ExpressionInfo, Function1<A, R>> named(
      String name, Function1<A, R> builder) {
    ExpressionInfo info = new ExpressionInfo(NonetExtensions.class.getName(), name);
    return new Tuple3<>(new FunctionIdentifier(name), info, builder);
  }
}
