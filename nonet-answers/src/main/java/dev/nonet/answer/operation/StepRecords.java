package dev.nonet.answer.operation;

import dev.nonet.answer.JsonObject;
import dev.nonet.logic.Candidate;
import dev.nonet.logic.Highlight;
import dev.nonet.logic.Link;
import dev.nonet.logic.Mistake;
import dev.nonet.logic.Reveal;
import dev.nonet.logic.Step;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Turns steps and mistakes into the lists and objects of their JSON, which holds all that is needed
 * to draw them. Evidence that a step lacks has no key.
 */
record StepRecords(Shape shape) {
  /** Returns a rating in tenths as the number that JSON has for it. */
  static BigDecimal rating(int tenths) {
    return BigDecimal.valueOf(tenths, 1);
  }

  /** Returns the uses of techniques by their ids. */
  static JsonObject uses(Map<Technique, Integer> uses) {
    JsonObject byId = new JsonObject();
    uses.forEach((technique, count) -> byId.put(technique.id(), count));
    return byId;
  }

  static List<JsonObject> cells(Shape shape, int[] cells) {
    return Arrays.stream(cells).mapToObj(cell -> cell(shape, cell)).toList();
  }

  /** Rows and columns count from 1, for an extra cell within its layer. */
  private static JsonObject cell(Shape shape, int cell) {
    JsonObject keys =
        JsonObject.of("row", shape.rowOf(cell) + 1).with("column", shape.columnOf(cell) + 1);
    if (cell >= shape.gridCellCount()) {
      String name = shape.cellName(cell);
      keys.put("layer", name.substring(0, name.indexOf('.')));
    }
    return keys;
  }

  /** A blank is 0, or null if 0 is one of the values. */
  static JsonObject value(Shape shape, int cell, int rank) {
    int lowest = shape.lowestValue();
    return cell(shape, cell).with("value", rank == 0 && lowest == 0 ? null : rank + lowest - 1);
  }

  List<JsonObject> steps(List<Step> steps) {
    return steps.stream().map(this::step).toList();
  }

  List<JsonObject> mistakes(List<Mistake> mistakes) {
    return mistakes.stream().map(this::mistake).toList();
  }

  JsonObject reveal(Reveal reveal) {
    return candidate(reveal.candidate()).with("text", reveal.text());
  }

  private JsonObject step(Step step) {
    return JsonObject.of("technique", step.technique().id())
        .with("name", step.technique().name())
        .with("title", step.name())
        .with("rating", rating(step.rating()))
        .with("where", step.where())
        .with("text", step.text())
        .withAny("proof", step.proof())
        .with("placements", candidates(step.placements()))
        .with("eliminations", candidates(step.eliminations()))
        .withAny("houses", step.houses().stream().map(StepRecords::house).toList())
        .withAny("cover_houses", step.coverHouses().stream().map(StepRecords::house).toList())
        .withAny("highlights", step.highlights().stream().map(this::highlight).toList())
        .withAny("links", step.links().stream().map(this::link).toList())
        .withAny("rules", step.rules().stream().map(this::rule).toList())
        .withAny("sub_steps", steps(step.subSteps()));
  }

  private JsonObject mistake(Mistake mistake) {
    return candidate(mistake.candidate())
        .with("kind", mistake.isEntry() ? "entry" : "erased")
        .with("text", mistake.text());
  }

  private static JsonObject house(House house) {
    return JsonObject.of("kind", house.kind().id()).with("number", house.number());
  }

  private JsonObject highlight(Highlight highlight) {
    return JsonObject.of("role", highlight.role())
        .with("candidates", candidates(highlight.candidates()));
  }

  private JsonObject rule(Rule rule) {
    return JsonObject.of("id", rule.id())
        .with("name", rule.name())
        .with("cells", cells(shape, rule.cells()));
  }

  private JsonObject link(Link link) {
    return JsonObject.of("from", candidates(link.from()))
        .with("to", candidates(link.to()))
        .with("strong", link.isStrong())
        .with("branch", link.branch());
  }

  private List<JsonObject> candidates(List<Candidate> candidates) {
    return candidates.stream().map(this::candidate).toList();
  }

  private JsonObject candidate(Candidate candidate) {
    return value(shape, candidate.cell(), candidate.value());
  }
}
