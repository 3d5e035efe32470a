package dev.nonet.circuits;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Spells routines in C, for the core's {@code kernel.c}. That includes the text once for each
 * instruction set, and defines {@code WORD}, {@code NAME}, {@code STEP} and {@code GATE} to suit.
 */
final class NativeSource {
  private final StringBuilder out = new StringBuilder();
  private final Map<String, StepFunction> functions;
  private final Set<StepLoop> spelt = new HashSet<>();

  /** The name of the macro for each formula of three inputs. */
  private final Map<String, String> macros = new LinkedHashMap<>();

  private NativeSource(List<Routine> routines) {
    functions = StepFunction.byName(routines);
  }

  static String of(List<Routine> routines) {
    NativeSource source = new NativeSource(routines);
    routines.forEach(source::routine);
    source.line("static const routine NAME(routines)[] = {");
    routines.forEach(routine -> source.line("  NAME(" + routine.name + "),"));
    source.line("};");
    StringBuilder head = new StringBuilder(JavaSource.NOTICE);
    source.macros.forEach(
        (formula, name) -> head.append("#define " + name + "(a, b, c) " + formula + "\n"));
    return head.append(source.out).toString();
  }

  private void routine(Routine routine) {
    List<StepLoop.Call> calls = StepLoop.calls(routine, functions);
    calls.stream().map(StepLoop.Call::loop).filter(spelt::add).forEach(this::function);
    line("STEP NAME(" + routine.name + ")(void *planes) {");
    line("  WORD *m = planes;");
    for (StepLoop.Call call : calls) {
      String arguments = call.planes().stream().map(plane -> "m + " + plane).collect(joining(", "));
      line("  NAME(" + call.loop().function().name + ")(" + arguments + ");");
    }
    line("}");
  }

  /** Planes that stay the same throughout the loop are read before it, into registers. */
  private void function(StepLoop loop) {
    StepFunction function = loop.function();
    Listing listing = function.listing;
    TernaryGates gates = new TernaryGates(listing);
    StringBuilder before = new StringBuilder();
    StringBuilder body = new StringBuilder();
    for (int i = 0; i < listing.instructions.size(); i++) {
      if (!gates.isMerged(i)) {
        String word = "WORD w" + i + " = " + expression(function, gates, i) + ";\n";
        (loop.isInvariant(listing.instructions.get(i)) ? before : body).append("    " + word);
      }
      for (int write : listing.writesAfter(i)) {
        body.append("    " + plane(function, write) + " = w" + listing.results.get(write) + ";\n");
      }
    }
    String parameters = function.parameters().mapToObj(p -> "WORD *p" + p).collect(joining(", "));
    String advance =
        function
            .parameters()
            .mapToObj(p -> ", p" + p + " += " + loop.strides().get(p))
            .collect(joining());
    line("STEP NAME(" + function.name + ")(" + parameters + ") {\n" + before);
    line("  for (int i = 0; i < " + loop.count() + "; i++" + advance + ") {\n" + body + "  }\n}");
  }

  private String expression(StepFunction function, TernaryGates gates, int index) {
    Listing.Instruction instruction = function.listing.instructions.get(index);
    return switch (instruction.gate()) {
      case CONSTANT -> "(WORD){0} + 0x" + Long.toHexString(instruction.operand()) + "ULL";
      case READ -> plane(function, (int) instruction.operand());
      case SHIFT_LEFT -> "w" + instruction.inputs().get(0) + " << " + instruction.operand();
      case SHIFT_RIGHT -> "w" + instruction.inputs().get(0) + " >> " + instruction.operand();
      case AND, OR, XOR -> gate(gates.formula(index), gates.inputs(index));
    };
  }

  private String gate(String formula, List<Integer> inputs) {
    String macro = macros.computeIfAbsent(formula, unnamed -> "FORMULA" + macros.size());
    String words = inputs.stream().map(input -> "w" + input).collect(joining(", "));
    return inputs.size() == 3
        ? "GATE(" + macro + ", " + words + ")"
        : macro + "(" + words + ", unused".repeat(3 - inputs.size()) + ")";
  }

  private static String plane(StepFunction function, int entry) {
    StepFunction.Address address = function.addresses.get(entry);
    return "p" + address.parameter() + "[" + address.offset() + "]";
  }

  private void line(String text) {
    out.append(text).append('\n');
  }
}
