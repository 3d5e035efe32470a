package dev.nonet.circuits;

import java.util.ArrayList;
import java.util.List;

/** A method of the core's {@code Kernel} interface: steps that run one after another. */
final class Routine {
  final String name;
  final List<Step> steps = new ArrayList<>();

  Routine(String name) {
    this.name = name;
  }

  /** Appends a step. Steps of one name must be the same circuit, on whichever planes. */
  Step step(String name) {
    Step step = new Step(name);
    steps.add(step);
    return step;
  }
}
