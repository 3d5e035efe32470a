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
import java.util.LinkedHashMap;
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
    List<Link> links = withInner(step).flatMap(it -> it.links().stream()).toList();
    List<String> earlier = List.of();
    for (String text : step.proof()) {
      List<String> words = List.of(text.split("[\\s,;:(){}-]+|\\.$"));
      // The same arrow recurs in many branches. It starts in this line if it can, or in the last.
      Map<List<Object>, Link> into = new LinkedHashMap<>();
      for (Link link : links) {
        if (names.has(words, link.to())) {
          into.putIfAbsent(List.of(link.from(), link.to(), link.isStrong()), link);
        }
      }
      List<Link> shown = new ArrayList<>();
      for (List<String> source : List.of(words, earlier)) {
        List<List<Candidate>> reached = shown.stream().map(Link::to).toList();
        into.values().stream()
            .filter(it -> names.has(source, it.from()) && !reached.contains(it.to()))
            .forEach(shown::add);
      }
      Scene part = backdrop.part(step, before, shown, it -> names.has(words, List.of(it)));
      lines.add(
          Map.of("text", text, "cells", names.cells(words), "svg", BoardView.svg(part::paint)));
      earlier = words;
    }
    return lines;
  }

  private static Stream<Step> withInner(Step step) {
    return Stream.concat(Stream.of(step), step.subSteps().stream().flatMap(ProofLines::withInner));
  }

  /** Returns whether some words name the cell and the value of any of the candidates. */
  private boolean has(List<String> words, List<Candidate> candidates) {
    return candidates.stream()
        .anyMatch(
            it ->
                words.contains(layout.cellName(it.cell()))
                    && words.contains(alphabet.symbol(it.value())));
  }

  private List<Integer> cells(List<String> words) {
    return IntStream.range(0, layout.cellCount())
        .filter(cell -> words.contains(layout.cellName(cell)))
        .boxed()
        .sorted(Comparator.comparingInt(cell -> words.lastIndexOf(layout.cellName(cell))))
        .toList();
  }
}
