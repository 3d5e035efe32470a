package dev.nonet.spark;

import static dev.nonet.spark.Seqs.list;
import static dev.nonet.spark.Seqs.seq;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.ConditionalExpression;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.LambdaFunction;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.expressions.Or;
import org.apache.spark.sql.catalyst.rules.Rule;
import org.apache.spark.sql.execution.ColumnarRule;
import org.apache.spark.sql.execution.FilterExec;
import org.apache.spark.sql.execution.ProjectExec;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.types.Metadata;

/**
 * Moves the calls in a projection or a filter to a {@link CallExec} below it, as Spark does for
 * Python functions. There they see many rows at once. A call that Spark has copied from a
 * projection into its filter is then also made only once.
 */
final class Batching extends ColumnarRule {
  @Override
  public Rule<SparkPlan> preColumnarTransitions() {
    return new Rule<>() {
      @Override
      public SparkPlan apply(SparkPlan plan) {
        return rewrite(plan);
      }
    };
  }

  private static SparkPlan rewrite(SparkPlan node) {
    SparkPlan source = node instanceof ProjectExec project ? project.child() : node;
    FilterExec filter = source instanceof FilterExec it ? it : null;
    List<NamedExpression> columns =
        node instanceof ProjectExec project
            ? list(project.projectList())
            : List.copyOf(filter == null ? List.of() : list(node.output()));
    if (columns.stream().noneMatch(column -> hasCall((Expression) column))
        && (filter == null || !hasCall(filter.condition()))) {
      return node.mapChildren(Batching::rewrite);
    }
    Stages stages = new Stages(rewrite(filter == null ? source : filter.child()));
    if (filter != null) {
      stages.filter(filter.condition());
    }
    List<NamedExpression> replaced =
        columns.stream().map(it -> (NamedExpression) stages.extract((Expression) it)).toList();
    SparkPlan result = new ProjectExec(seq(replaced), stages.plan);
    // Adaptive execution finds its way from each stage back to the logical plan by these tags.
    result.copyTagsFrom(node);
    return result;
  }

  private static boolean hasCall(Expression expression) {
    return expression.exists(part -> part instanceof Call);
  }

  /** A plan that grows by a column for each different call. */
  private static final class Stages {
    private final Map<Expression, Attribute> columns = new HashMap<>();
    SparkPlan plan;

    Stages(SparkPlan source) {
      plan = source;
    }

    /** A row that an earlier condition drops does not reach the calls of a later one. */
    void filter(Expression condition) {
      if (condition instanceof And both) {
        filter(both.left());
        filter(both.right());
      } else {
        Expression replaced = extract(condition);
        plan = new FilterExec(replaced, plan);
      }
    }

    /** Leaves a call where it is if only some rows need it, or if it reads a lambda's variable. */
    Expression extract(Expression expression) {
      if (expression instanceof ConditionalExpression conditional) {
        List<Expression> always = list(conditional.alwaysEvaluatedInputs());
        return expression.mapChildren(part -> always.contains(part) ? extract(part) : part);
      }
      if (expression instanceof And || expression instanceof Or) {
        Expression first = expression.children().head();
        return expression.mapChildren(part -> part.equals(first) ? extract(part) : part);
      }
      if (expression instanceof LambdaFunction) {
        return expression;
      }
      Expression replaced = expression.mapChildren(this::extract);
      return replaced instanceof Call call && call.deterministic()
          ? columns.computeIfAbsent(call.canonicalized(), key -> addColumn(call))
          : replaced;
    }

    private Attribute addColumn(Call call) {
      Attribute column =
          new AttributeReference(
              call.prettyName(),
              call.dataType(),
              false,
              Metadata.empty(),
              NamedExpression.newExprId(),
              seq(List.of()));
      plan = new CallExec(call, column, plan);
      return column;
    }
  }
}
