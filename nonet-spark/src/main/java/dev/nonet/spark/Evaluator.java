package dev.nonet.spark;

import dev.nonet.answer.Answer;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.operation.Operation;
import dev.nonet.answer.operation.SearchOperation;
import dev.nonet.answer.option.OptionStyle;
import dev.nonet.answer.request.ReadRequest;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.ResultBatch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Answers the texts of puzzles with structs, for one task. */
final class Evaluator {

  private static final int CLASSIC_CELLS = 81;

  private final ReadOptions options;
  private final boolean takesPlainLines;
  private final Operation operation;
  private final StructType type;
  private final PuzzleBatch line = new PuzzleBatch(1);
  private @Nullable BatchSolver batchSolver;

  Evaluator(SqlFunction function, Map<String, String> arguments, StructType type) {
    NamedArguments given = new NamedArguments(arguments);
    options = ReadRequest.read(given);
    takesPlainLines = ReadRequest.OPTIONS.stream().noneMatch(given::has);
    operation = function.operation(given, given.limits());
    this.type = type;
  }

  /** Checks the options, so that a wrong one fails the query before any task starts. */
  static StructType schema(SqlFunction function, Map<String, String> arguments) {
    List<String> keys =
        new ArrayList<>(new Evaluator(function, arguments, new StructType()).operation.keys());
    keys.add(Answer.WARNINGS);
    return Structs.schema(keys);
  }

  boolean gainsByBatches() {
    return operation instanceof SearchOperation;
  }

  InputRecord read(@Nullable UTF8String text) {
    byte[] bytes = text == null ? new byte[0] : text.getBytes();
    line.clear();
    if (takesPlainLines && bytes.length == CLASSIC_CELLS && line.addLine(bytes, 0)) {
      return InputRecord.of(Position.of(line.get(0)));
    }
    try {
      List<InputRecord> items = InputRecord.read(bytes, options, 2);
      if (items.isEmpty()) {
        return unreadable("the value holds no puzzle");
      }
      boolean hasSecond = items.size() > 1 && items.get(0).problem() == null;
      return hasSecond ? unreadable("the value holds more than one puzzle") : items.get(0);
    } catch (IOException damaged) {
      return unreadable(String.valueOf(damaged.getMessage()));
    }
  }

  private static InputRecord unreadable(String cause) {
    return new InputRecord("", 1, false, null, null, cause, OptionStyle.KEYS);
  }

  InternalRow answer(InputRecord item) {
    return row(item, operation.answer(item));
  }

  /** Searches the classic puzzles at once. The others are answered only as they are asked for. */
  Iterator<InternalRow> answer(List<InputRecord> items) {
    if (!(operation instanceof SearchOperation search)) {
      return items.stream().map(this::answer).iterator();
    }
    PuzzleBatch puzzles = new PuzzleBatch(items.size());
    int[] slots = new int[items.size()];
    for (int at = 0; at < slots.length; at++) {
      boolean isClassic = items.get(at).problem() == null && items.get(at).puzzle().isClassic();
      slots[at] = isClassic ? puzzles.size() : -1;
      if (isClassic) {
        puzzles.add(items.get(at).puzzle());
      }
    }
    batchSolver = batchSolver == null ? BatchSolver.create(search.limits()) : batchSolver;
    ResultBatch results = new ResultBatch();
    search.search(batchSolver, puzzles, results);
    return IntStream.range(0, slots.length)
        .mapToObj(
            at -> {
              InputRecord item = items.get(at);
              return slots[at] < 0
                  ? answer(item)
                  : row(item, search.toAnswer(item, results.get(slots[at])));
            })
        .iterator();
  }

  private InternalRow row(InputRecord item, Answer answer) {
    NamedArguments.requireAlive(operation.limits());
    return Structs.row(answer.withKeyForWarnings(item).keys(), type);
  }
}
