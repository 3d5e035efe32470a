package dev.nonet.circuits;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Steps of one name that follow each other, and whose planes move on by the same strides each time.
 * In C they become a loop. Any other step is a loop of one turn.
 *
 * @param strides for each parameter of the function, the planes by which it moves on
 */
record StepLoop(StepFunction function, int count, List<Integer> strides) {
  /** Runs a loop, starting at these planes. */
  record Call(StepLoop loop, List<Integer> planes) {}

  /** Returns the calls that make up a routine. */
  static List<Call> calls(Routine routine, Map<String, StepFunction> functions) {
    List<Call> calls = new ArrayList<>();
    for (int next = 0; next < routine.steps.size(); ) {
      StepFunction function = requireNonNull(functions.get(routine.steps.get(next).name));
      List<List<Integer>> run =
          routine.steps.stream()
              .skip(next)
              .takeWhile(step -> step.name.equals(function.name))
              .map(function::arguments)
              .toList();
      List<List<Integer>> moves =
          IntStream.range(1, run.size())
              .mapToObj(i -> difference(run.get(i), run.get(i - 1)))
              .distinct()
              .toList();
      if (moves.size() == 1) {
        calls.add(new Call(new StepLoop(function, run.size(), moves.get(0)), run.get(0)));
      } else {
        StepLoop once = new StepLoop(function, 1, difference(run.get(0), run.get(0)));
        run.forEach(planes -> calls.add(new Call(once, planes)));
      }
      next += run.size();
    }
    return calls;
  }

  private static List<Integer> difference(List<Integer> to, List<Integer> from) {
    return IntStream.range(0, to.size()).mapToObj(i -> to.get(i) - from.get(i)).toList();
  }

  /**
   * Returns whether an instruction reads the same plane in each turn, and none of them writes it.
   */
  boolean isInvariant(Listing.Instruction instruction) {
    if (count == 1 || instruction.gate() != Word.Gate.READ) {
      return false;
    }
    int entry = (int) instruction.operand();
    int plane = function.listing.planes.get(entry);
    return stride(entry) == 0
        && IntStream.range(0, function.listing.results.size())
            .noneMatch(write -> isEverAt(write, plane));
  }

  private boolean isEverAt(int entry, int plane) {
    int first = function.listing.planes.get(entry);
    return IntStream.range(0, count).anyMatch(turn -> first + turn * stride(entry) == plane);
  }

  private int stride(int entry) {
    return strides.get(function.addresses.get(entry).parameter());
  }
}
