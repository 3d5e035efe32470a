package dev.nonet.circuits;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The one function that serves all steps of a name. Planes that keep their distance from each other
 * in every step share a parameter, so the circuits never have to say what the parameters are.
 */
final class StepFunction {
  /** A plane that lies a fixed number of planes from a parameter. */
  record Address(int parameter, int offset) {}

  final String name;
  final KernelStep firstStep;
  final Listing listing;

  /** For each entry of the listing's planes, how the function finds it. */
  final List<Address> addresses = new ArrayList<>();

  /** For each parameter, the entry of a listing's planes that it points to. */
  private final List<Integer> anchors = new ArrayList<>();

  /** Returns the functions that some routines call, in the order of their first calls. */
  static Map<String, StepFunction> byName(List<Routine> routines) {
    Map<String, StepFunction> functions = new LinkedHashMap<>();
    routines.stream()
        .flatMap(routine -> routine.steps.stream())
        .collect(groupingBy(step -> step.name, LinkedHashMap::new, toList()))
        .forEach((name, steps) -> functions.put(name, new StepFunction(steps)));
    return functions;
  }

  private StepFunction(List<KernelStep> steps) {
    firstStep = steps.get(0);
    name = firstStep.name;
    List<Listing> calls = steps.stream().map(Listing::new).toList();
    listing = calls.get(0);
    for (Listing call : calls) {
      if (!call.instructions.equals(listing.instructions)
          || !call.results.equals(listing.results)) {
        throw new IllegalArgumentException("the steps called " + name + " are different circuits");
      }
    }
    for (int entry = 0; entry < listing.planes.size(); entry++) {
      addresses.add(address(entry, calls));
    }
  }

  private Address address(int entry, List<Listing> calls) {
    for (int parameter = 0; parameter < anchors.size(); parameter++) {
      int anchor = anchors.get(parameter);
      int offset = listing.planes.get(entry) - listing.planes.get(anchor);
      if (calls.stream().allMatch(c -> c.planes.get(entry) - c.planes.get(anchor) == offset)) {
        return new Address(parameter, offset);
      }
    }
    anchors.add(entry);
    return new Address(anchors.size() - 1, 0);
  }

  IntStream parameters() {
    return IntStream.range(0, anchors.size());
  }

  /** Returns the planes to pass in order to run one of this function's steps. */
  List<Integer> arguments(KernelStep step) {
    return anchors.stream().map(new Listing(step).planes::get).toList();
  }
}
