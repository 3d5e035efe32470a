package dev.nonet.spark;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenFallback;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;

/** An expression with one child. Java cannot extend Spark's own UnaryExpression. */
@SuppressWarnings("serial") // Spark's expressions are serializable without declaring it.
abstract class OneArgument extends Expression implements CodegenFallback, Serializable {
  private final Expression child;

  OneArgument(Expression child) {
    this.child = child;
  }

  /** Returns the arguments of the constructor, with which Spark copies and compares nodes. */
  abstract List<Object> parts();

  abstract Expression withChild(Expression other);

  final Expression child() {
    return child;
  }

  @Override
  public final Seq<Expression> children() {
    return Seqs.seq(List.of(child));
  }

  @Override
  public final Expression withNewChildrenInternal(IndexedSeq<Expression> children) {
    return withChild(children.head());
  }

  @Override
  public final boolean nullable() {
    return false;
  }

  @Override
  public final ExprCode doGenCode(CodegenContext context, ExprCode code) {
    return CodegenFallback.super.doGenCode(context, code);
  }

  @Override
  public final int productArity() {
    return parts().size();
  }

  @Override
  public final Object productElement(int index) {
    return parts().get(index);
  }

  @Override
  public final boolean canEqual(@Nullable Object other) {
    return getClass().isInstance(other);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof OneArgument that && canEqual(that) && parts().equals(that.parts());
  }

  @Override
  public final int hashCode() {
    return Objects.hash(prettyName(), child);
  }
}
