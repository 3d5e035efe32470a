package dev.nonet.circuits;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * One call of a small kernel method: the planes that it writes, and through their words those that
 * it reads. Every read sees memory as it was before the step.
 */
final class KernelStep {
  record Write(int plane, Word word) {}

  final String name;
  final List<Write> writes = new ArrayList<>();

  KernelStep(String name) {
    this.name = name;
  }

  static Word read(int plane) {
    return new Word(Word.Gate.READ, plane);
  }

  static Word[] read(int count, IntUnaryOperator plane) {
    return IntStream.range(0, count).map(plane).mapToObj(KernelStep::read).toArray(Word[]::new);
  }

  static Binary read(PlaneLayout.BitField field) {
    return Binary.of(field.width(), bit -> read(field.first() + bit));
  }

  void write(int plane, Word word) {
    writes.add(new Write(plane, word));
  }

  void write(PlaneLayout.BitField field, Binary number) {
    for (int bit = 0; bit < field.width(); bit++) {
      write(field.first() + bit, number.bit(bit));
    }
  }
}
