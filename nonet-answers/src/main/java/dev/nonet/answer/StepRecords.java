package dev.nonet.answer;

import dev.nonet.logic.Candidate;
import dev.nonet.logic.Highlight;
import dev.nonet.logic.Link;
import dev.nonet.logic.Mistake;
import dev.nonet.logic.Reveal;
import dev.nonet.logic.Step;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Turns steps and mistakes into the lists and maps of their JSON, which holds all that is needed to
 * draw them. Rows and columns count from 1, for an extra cell within its layer. Evidence that a
 * step lacks has no key.
 */
public record StepRecords(Layout layout) {
  /** Returns a rating in tenths as the number that JSON has for it. */
  public static BigDecimal rating(int tenths) {
    return BigDecimal.valueOf(tenths, 1);
  }

  /** Returns the uses of techniques by their ids. */
  public static Map<String, Integer> uses(Map<Technique, Integer> uses) {
    Map<String, Integer> byId = new LinkedHashMap<>();
    uses.forEach((technique, count) -> byId.put(technique.id(), count));
    return byId;
  }

  /** Returns an object for each step. */
  public List<Map<String, Object>> steps(List<Step> steps) {
    return steps.stream().map(this::step).toList();
  }

  /** Returns an object for each mistake. */
  public List<Map<String, Object>> mistakes(List<Mistake> mistakes) {
    return mistakes.stream().map(this::mistake).toList();
  }

  private Map<String, Object> step(Step step) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("technique", step.technique().id());
    keys.put("name", step.technique().name());
    keys.put("title", step.name());
    keys.put("rating", rating(step.rating()));
    keys.put("where", step.where());
    keys.put("text", step.text());
    putIfAny(keys, "proof", step.proof());
    keys.put("placements", candidates(step.placements()));
    keys.put("eliminations", candidates(step.eliminations()));
    putIfAny(keys, "houses", step.houses().stream().map(StepRecords::house).toList());
    putIfAny(keys, "cover_houses", step.coverHouses().stream().map(StepRecords::house).toList());
    putIfAny(keys, "highlights", step.highlights().stream().map(this::highlight).toList());
    putIfAny(keys, "links", step.links().stream().map(this::link).toList());
    putIfAny(keys, "rules", step.rules().stream().map(this::rule).toList());
    putIfAny(keys, "sub_steps", steps(step.subSteps()));
    return keys;
  }

  private static void putIfAny(Map<String, Object> keys, String key, List<?> values) {
    if (!values.isEmpty()) {
      keys.put(key, values);
    }
  }

  private Map<String, Object> mistake(Mistake mistake) {
    Map<String, Object> keys = candidate(mistake.candidate());
    keys.put("kind", mistake.isEntry() ? "entry" : "erased");
    keys.put("text", mistake.text());
    return keys;
  }

  private static Map<String, Object> house(House house) {
    return pair("kind", house.kind().id(), "number", house.number());
  }

  Map<String, Object> reveal(Reveal reveal) {
    Map<String, Object> keys = candidate(reveal.candidate());
    keys.put("text", reveal.text());
    return keys;
  }

  private Map<String, Object> highlight(Highlight highlight) {
    return pair("role", highlight.role(), "candidates", candidates(highlight.candidates()));
  }

  private Map<String, Object> rule(Rule rule) {
    Map<String, Object> keys = pair("id", rule.id(), "name", rule.name());
    keys.put("cells", IntStream.of(rule.cells()).mapToObj(it -> cell(it, Map.of())).toList());
    return keys;
  }

  private Map<String, Object> link(Link link) {
    Map<String, Object> keys = pair("from", candidates(link.from()), "to", candidates(link.to()));
    keys.put("strong", link.isStrong());
    keys.put("branch", link.branch());
    return keys;
  }

  private List<Map<String, Object>> candidates(List<Candidate> candidates) {
    return candidates.stream().map(this::candidate).toList();
  }

  private Map<String, Object> candidate(Candidate candidate) {
    int value = candidate.value() + layout.shape().lowestValue() - 1;
    return cell(candidate.cell(), Map.of("value", value));
  }

  private Map<String, Object> cell(int cell, Map<String, Object> more) {
    Shape shape = layout.shape();
    Map<String, Object> keys =
        pair("row", shape.rowOf(cell) + 1, "column", shape.columnOf(cell) + 1);
    keys.putAll(more);
    if (cell >= shape.gridCellCount()) {
      String name = shape.cellName(cell);
      keys.put("layer", name.substring(0, name.indexOf('.')));
    }
    return keys;
  }

  /** {@code Map.of} would order its keys differently from run to run. */
  private static Map<String, Object> pair(String key, Object value, String next, Object nextValue) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put(key, value);
    keys.put(next, nextValue);
    return keys;
  }
}
