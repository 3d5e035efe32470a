package dev.nonet.circuits;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** A step as a list of instructions, each word computed once and only if a write needs it. */
final class Listing {
  /** Computes a word from the results of earlier instructions. */
  record Instruction(Word.Gate gate, long operand, List<Integer> inputs) {}

  final List<Instruction> instructions = new ArrayList<>();

  /** For each write, the instruction whose result it stores. */
  final List<Integer> results = new ArrayList<>();

  /** The plane of each write, and then of each read. A read's operand is its index here. */
  final List<Integer> planes = new ArrayList<>();

  /** For each write, the number of instructions that run before it. */
  private final List<Integer> writeAfter = new ArrayList<>();

  private final Map<Word, Integer> computed = new HashMap<>();

  /** For each plane, the last instruction that reads it. */
  private final Map<Long, Integer> reads = new HashMap<>();

  Listing(KernelStep step) {
    Set<Integer> written = new HashSet<>();
    for (KernelStep.Write write : step.writes) {
      if (!written.add(write.plane())) {
        throw new IllegalArgumentException(step.name + " writes a plane twice");
      }
      planes.add(write.plane());
    }
    for (KernelStep.Write write : step.writes) {
      results.add(compute(write.word()));
      writeAfter.add(instructions.size());
    }
    for (int write = 0; write < results.size(); write++) {
      // Writing early frees a register, but the plane's old word must have been read by then.
      int read = reads.getOrDefault((long) planes.get(write), -1);
      writeAfter.set(write, Math.max(writeAfter.get(write), read + 1));
    }
  }

  /** Returns the writes that follow an instruction. */
  int[] writesAfter(int instruction) {
    return IntStream.range(0, results.size())
        .filter(write -> writeAfter.get(write) == instruction + 1)
        .toArray();
  }

  private int compute(Word word) {
    Integer known = computed.get(word);
    if (known != null) {
      return known;
    }
    List<Integer> inputs = word.inputs.stream().map(this::compute).toList();
    long operand = word.operand;
    if (word.gate == Word.Gate.READ) {
      reads.put(operand, instructions.size());
      planes.add((int) operand);
      operand = planes.size() - 1L;
    }
    computed.put(word, instructions.size());
    instructions.add(new Instruction(word.gate, operand, inputs));
    return instructions.size() - 1;
  }
}
