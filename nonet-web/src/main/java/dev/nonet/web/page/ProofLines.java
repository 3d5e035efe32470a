package dev.nonet.web.page;

import dev.nonet.logic.Candidate;
import dev.nonet.logic.Link;
import dev.nonet.logic.Step;
import dev.nonet.print.draw.Backdrop;
import dev.nonet.print.draw.Scene;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lines of a proof, each with only the part of the drawing that it speaks of. */
final class ProofLines {
  private final Layout layout;
  private final Alphabet alphabet;

  private ProofLines(Puzzle puzzle) {
    layout = puzzle.layout();
    alphabet = puzzle.alphabet();
  }

  static List<Map<String, Object>> of(Step step, Position before, Backdrop backdrop) {
    ProofLines names = new ProofLines(before.puzzle());
    List<Map<String, Object>> lines = new ArrayList<>();
    List<String> earlier = List.of();
    for (String text : step.proof()) {
      List<String> words = List.of(text.split("[\\s,;:(){}-]+|\\.$"));
      List<Link> into = withInner(step).flatMap(it -> it.links().stream()).filter(it -> names.has(words, it.to())).toList();
      List<String> near = Stream.concat(earlier.stream(), words.stream()).toList();
      List<Link> nearby = into.stream().filter(it -> names.has(near, it.from())).toList();
      Scene part = backdrop.part(step, before, nearby.isEmpty() ? into : nearby, it -> names.has(words, List.of(it)));
      lines.add(Map.of("text", text, "cells", names.cells(words), "svg", BoardView.svg(part::paint)));
      earlier = words;
    }
    return lines;
  }

  private static Stream<Step> withInner(Step step) {
    return Stream.concat(Stream.of(step), step.subSteps().stream().flatMap(ProofLines::withInner));
  }

  /** Returns whether some words name the cell and the value of any of the candidates. */
  private boolean has(List<String> words, List<Candidate> candidates) {
    return candidates.stream().anyMatch(it -> words.contains(layout.cellName(it.cell())) && words.contains(alphabet.symbol(it.value())));
  }

  private List<Integer> cells(List<String> words) {
    return IntStream.range(0, layout.cellCount())
        .filter(cell -> words.contains(layout.cellName(cell)))
        .boxed()
        .sorted(Comparator.comparingInt(cell -> words.lastIndexOf(layout.cellName(cell))))
        .toList();
  }
}
