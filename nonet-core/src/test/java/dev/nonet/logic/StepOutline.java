package dev.nonet.logic;

import static java.util.stream.Collectors.joining;

import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import java.util.ArrayList;
import java.util.List;

/** All that a step holds beside its text, in the lines of {@code outlines.txt}. */
record StepOutline(Layout layout) {
  /** Longer proofs and lists of links are given by their start and their length. */
  private static final int MOST_ITEMS = 8;

  List<String> of(Step step) {
    List<String> lines = new ArrayList<>();
    lines.add("rating " + step.rating());
    lines.add(step.where());
    add(lines, "placed", step.placements().stream().map(this::name).toList());
    add(lines, "removed", step.eliminations().stream().map(this::name).toList());
    add(lines, "houses", step.houses().stream().map(House::name).toList());
    add(lines, "covers", step.coverHouses().stream().map(House::name).toList());
    for (Highlight highlight : step.highlights()) {
      add(lines, highlight.role(), highlight.candidates().stream().map(this::name).toList());
    }
    add(lines, "links", step.links().stream().map(this::name).toList());
    add(lines, "inner", step.subSteps().stream().map(inner -> inner.technique().id()).toList());
    shortened(step.proof()).forEach(line -> lines.add("> " + line));
    return lines;
  }

  private static void add(List<String> lines, String label, List<String> items) {
    if (!items.isEmpty()) {
      lines.add(label + " " + String.join(", ", shortened(items)));
    }
  }

  private static List<String> shortened(List<String> items) {
    if (items.size() <= MOST_ITEMS) {
      return items;
    }
    List<String> start = new ArrayList<>(items.subList(0, MOST_ITEMS));
    start.add("... of " + items.size());
    return start;
  }

  private String name(Link link) {
    return link.branch()
        + ":"
        + name(link.from())
        + (link.isStrong() ? "=" : "-")
        + name(link.to());
  }

  private String name(List<Candidate> group) {
    return group.stream().map(this::name).collect(joining("|"));
  }

  private String name(Candidate candidate) {
    return candidate.value() + layout.cellName(candidate.cell());
  }
}
