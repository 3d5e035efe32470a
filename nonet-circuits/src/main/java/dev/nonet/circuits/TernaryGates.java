package dev.nonet.circuits;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Merges the logic gates of a listing into gates of up to three inputs, each of which AVX-512
 * computes in one instruction. C compilers find only some of these by themselves.
 *
 * <pre>
 *   t = a &amp; b
 *   u = t | c       becomes      u = (a &amp; b) | c,     if nothing else needs t
 * </pre>
 */
final class TernaryGates {
  private static final int MOST_INPUTS = 3;

  private final List<Listing.Instruction> instructions;

  /** For each instruction, whether it has become part of those that use it. */
  private final boolean[] isMerged;

  TernaryGates(Listing listing) {
    instructions = listing.instructions;
    isMerged = new boolean[instructions.size()];
    int[] uses = new int[instructions.size()];
    instructions.forEach(instruction -> instruction.inputs().forEach(input -> uses[input]++));
    listing.results.forEach(result -> uses[result]++);
    for (int gate = 0; gate < isMerged.length; gate++) {
      // A negation adds no input to any gate, so all its users can take it in.
      isMerged[gate] = isNegation(gate) && !listing.results.contains(gate) && feedsOnlyLogic(gate);
    }
    for (int gate = 0; gate < isMerged.length; gate++) {
      if (isLogic(gate) && !isMerged[gate]) {
        mergeInputs(gate, uses);
      }
    }
  }

  private void mergeInputs(int gate, int[] uses) {
    for (int input : instructions.get(gate).inputs()) {
      if (isLogic(input) && uses[input] == 1 && !isMerged[input]) {
        isMerged[input] = true;
        isMerged[input] = inputs(gate).size() <= MOST_INPUTS;
      }
    }
  }

  private boolean feedsOnlyLogic(int gate) {
    for (int user = gate + 1; user < instructions.size(); user++) {
      if (instructions.get(user).inputs().contains(gate) && !isLogic(user)) {
        return false;
      }
    }
    return true;
  }

  boolean isLogic(int index) {
    Word.Gate gate = instructions.get(index).gate();
    return gate == Word.Gate.AND || gate == Word.Gate.OR || gate == Word.Gate.XOR;
  }

  private boolean isNegation(int index) {
    Listing.Instruction instruction = instructions.get(index);
    if (instruction.gate() != Word.Gate.XOR) {
      return false;
    }
    Listing.Instruction second = instructions.get(instruction.inputs().get(1));
    return second.gate() == Word.Gate.CONSTANT && second.operand() == -1;
  }

  boolean isMerged(int index) {
    return isMerged[index];
  }

  /** Returns the instructions whose results a gate takes: one, two or three. */
  List<Integer> inputs(int gate) {
    Set<Integer> inputs = new LinkedHashSet<>();
    for (int input : operands(gate)) {
      inputs.addAll(isMerged[input] ? inputs(input) : List.of(input));
    }
    return new ArrayList<>(inputs);
  }

  private List<Integer> operands(int gate) {
    return instructions.get(gate).inputs().subList(0, isNegation(gate) ? 1 : 2);
  }

  /** Returns what a gate computes, as an expression in which a, b and c are its inputs. */
  String formula(int gate) {
    return formula(gate, inputs(gate));
  }

  private String formula(int gate, List<Integer> inputs) {
    List<String> terms = new ArrayList<>();
    for (int input : operands(gate)) {
      terms.add(
          isMerged[input]
              ? formula(input, inputs)
              : Character.toString('a' + inputs.indexOf(input)));
    }
    Word.Gate operator = instructions.get(gate).gate();
    String sign = operator == Word.Gate.AND ? " & " : operator == Word.Gate.OR ? " | " : " ^ ";
    return isNegation(gate) ? "~" + terms.get(0) : "(" + String.join(sign, terms) + ")";
  }
}
