package dev.nonet.circuits;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** A method of the core's {@code Kernel} interface: steps that run one after another. */
final class Routine {
  final String name;
  final List<KernelStep> steps = new ArrayList<>();

  Routine(String name) {
    this.name = name;
  }

  /** Appends a step. Steps of one name must be the same circuit, on whichever planes. */
  KernelStep step(String name) {
    KernelStep step = new KernelStep(name);
    steps.add(step);
    return step;
  }

  /** Appends a step for each number below a count. */
  void loop(String name, int count, ObjIntConsumer<KernelStep> circuit) {
    for (int i = 0; i < count; i++) {
      circuit.accept(step(name), i);
    }
  }
}
