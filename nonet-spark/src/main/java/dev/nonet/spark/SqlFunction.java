package dev.nonet.spark;

import static dev.nonet.answer.AnswerFormat.JSON;

import dev.nonet.answer.operation.CanonicalOperation;
import dev.nonet.answer.operation.CheckOperation;
import dev.nonet.answer.operation.CountOperation;
import dev.nonet.answer.operation.ExplainOperation;
import dev.nonet.answer.operation.Operation;
import dev.nonet.answer.operation.RateOperation;
import dev.nonet.answer.operation.SolveOperation;
import dev.nonet.answer.operation.StepOperation;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.answer.request.ReadRequest;
import dev.nonet.answer.request.SharedOptions;
import dev.nonet.puzzle.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The scalar functions. Each gives the answers of the command of its name. */
enum SqlFunction {
  SOLVE,
  CHECK,
  COUNT,
  RATE,
  EXPLAIN,
  CANONICAL;

  String sqlName() {
    return "nonet_" + name().toLowerCase(Locale.ROOT);
  }

  List<Option> options() {
    List<Option> options = new ArrayList<>(ReadRequest.OPTIONS);
    options.add(SharedOptions.TIMEOUT);
    switch (this) {
      case SOLVE -> options.add(SolveOperation.FIRST);
      case COUNT -> options.add(CountOperation.LIMIT);
      case RATE -> options.add(RateOperation.MINUTES);
      case EXPLAIN -> {
        options.addAll(StepOperation.OPTIONS);
        options.addAll(ExplainOperation.OWN_OPTIONS);
      }
      case CHECK, CANONICAL -> {}
    }
    return options;
  }

  Operation operation(OptionValues given, Limits limits) {
    return switch (this) {
      case SOLVE -> SolveOperation.read(given, JSON, limits);
      case CHECK -> new CheckOperation(JSON, limits);
      case COUNT -> new CountOperation(given, JSON, limits);
      case RATE -> new RateOperation(given, JSON, limits, null);
      case EXPLAIN -> new ExplainOperation(given, JSON, limits, null);
      case CANONICAL -> new CanonicalOperation(JSON, limits);
    };
  }
}
