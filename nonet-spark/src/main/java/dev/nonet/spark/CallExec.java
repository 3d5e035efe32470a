package dev.nonet.spark;

import static dev.nonet.spark.Seqs.list;
import static dev.nonet.spark.Seqs.seq;

import dev.nonet.answer.InputRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.AttributeSet;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.JoinedRow;
import org.apache.spark.sql.catalyst.expressions.SortOrder;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.catalyst.plans.physical.Partitioning;
import org.apache.spark.sql.execution.SparkPlan;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;

/** Adds the answer of a call to each row, and keeps the rows in their partitions and order. */
@SuppressWarnings("serial") // Spark's expressions are serializable without declaring it.
public final class CallExec extends SparkPlan {
  /** Batches grow, so that a query that wants ten rows does not wait for thousands. */
  private static final int FIRST_BATCH = 32;

  private static final int LARGEST_BATCH = 8192;
  private static final long MOST_BYTES = 8 << 20;

  private final Call call;
  private final Attribute column;
  private final SparkPlan child;

  /** Public, since Spark copies nodes by reflection. */
  public CallExec(Call call, Attribute column, SparkPlan child) {
    this.call = call;
    this.column = column;
    this.child = child;
  }

  @Override
  public RDD<InternalRow> doExecute() {
    Call function = call;
    Seq<Attribute> input = child.output();
    Seq<Attribute> output = output();
    return child
        .execute()
        .toJavaRDD()
        .mapPartitions(rows -> new Answered(rows, function, input, output), true)
        .rdd();
  }

  /** The rows of one partition with their answers. */
  private static final class Answered implements Iterator<InternalRow> {
    private final Iterator<InternalRow> rows;
    private final Evaluator evaluator;
    private final UnsafeProjection argument;
    private final UnsafeProjection result;
    private Iterator<InternalRow> waiting = Collections.emptyIterator();
    private Iterator<InternalRow> answers = Collections.emptyIterator();
    private int batchSize = FIRST_BATCH;

    Answered(Iterator<InternalRow> rows, Call call, Seq<Attribute> input, Seq<Attribute> output) {
      this.rows = rows;
      evaluator = call.newEvaluator();
      argument = UnsafeProjection.create(seq(List.of(call.child())), input);
      result = UnsafeProjection.create(seq(List.<Expression>copyOf(list(output))), output);
    }

    @Override
    public boolean hasNext() {
      return waiting.hasNext() || rows.hasNext();
    }

    @Override
    public InternalRow next() {
      if (!waiting.hasNext()) {
        takeBatch();
      }
      InternalRow answer = new GenericInternalRow(new Object[] {answers.next()});
      return result.apply(new JoinedRow(waiting.next(), answer));
    }

    private void takeBatch() {
      List<InternalRow> batch = new ArrayList<>();
      List<InputRecord> items = new ArrayList<>();
      long bytes = 0;
      do {
        InternalRow row = rows.next().copy();
        bytes += row instanceof UnsafeRow packed ? packed.getSizeInBytes() : 0;
        batch.add(row);
        items.add(evaluator.read(argument.apply(row).getUTF8String(0)));
      } while (evaluator.gainsByBatches()
          && batch.size() < batchSize
          && bytes < MOST_BYTES
          && rows.hasNext());
      batchSize = Math.min(4 * batchSize, LARGEST_BATCH);
      waiting = batch.iterator();
      answers = evaluator.answer(items);
    }
  }

  @Override
  public Seq<Attribute> output() {
    List<Attribute> all = new ArrayList<>(list(child.output()));
    all.add(column);
    return seq(all);
  }

  @Override
  public AttributeSet producedAttributes() {
    return column.references();
  }

  @Override
  public Partitioning outputPartitioning() {
    return child.outputPartitioning();
  }

  @Override
  public Seq<SortOrder> outputOrdering() {
    return child.outputOrdering();
  }

  @Override
  public Seq<SparkPlan> children() {
    return seq(List.of(child));
  }

  @Override
  public SparkPlan withNewChildrenInternal(IndexedSeq<SparkPlan> children) {
    return new CallExec(call, column, children.head());
  }

  @Override
  public String nodeName() {
    return "NonetCall";
  }

  private List<Object> parts() {
    return List.of(call, column, child);
  }

  @Override
  public int productArity() {
    return parts().size();
  }

  @Override
  public Object productElement(int index) {
    return parts().get(index);
  }

  @Override
  public boolean canEqual(@Nullable Object other) {
    return other instanceof CallExec;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CallExec that && parts().equals(that.parts());
  }

  @Override
  public int hashCode() {
    return Objects.hash(call, column, child);
  }
}
