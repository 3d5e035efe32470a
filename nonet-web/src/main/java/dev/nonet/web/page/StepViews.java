package dev.nonet.web.page;

import dev.nonet.answer.ExplanationDetail;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.JsonObject;
import dev.nonet.answer.operation.HintOperation;
import dev.nonet.logic.Candidate;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Explanation;
import dev.nonet.logic.Highlight;
import dev.nonet.logic.Hint;
import dev.nonet.logic.Mistake;
import dev.nonet.logic.Reveal;
import dev.nonet.logic.Step;
import dev.nonet.model.Geometry;
import dev.nonet.print.draw.Backdrop;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Shape;
import dev.nonet.rate.Rating;
import dev.nonet.web.http.Refusal;
import dev.nonet.web.http.Reply;
import dev.nonet.web.http.RequestBody;
import dev.nonet.web.http.RequestWork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Hints and explanations, with the drawing of each step. */
final class StepViews {
  private StepViews() {}

  static Reply hint(RequestBody body, RequestWork work) {
    List<String> oldestFirst = body.takeList("oldest");
    InputRecord item = GameState.read(body, work);
    Explainer explainer = Explainer.create().withLimits(work.limits());
    Hint hint = explainer.hint(item.position());
    List<Integer> wrong =
        hint.mistakes().stream()
            .filter(Mistake::isEntry)
            .map(it -> it.candidate().cell())
            .sorted(Comparator.comparingInt(cell -> oldestFirst.indexOf(cell.toString())))
            .toList();
    if (!wrong.isEmpty() && hint.mistakes().size() > 1) {
      // The later mistakes may only follow from the oldest, so it is shown without them.
      Grid entries = item.position().entries();
      for (int cell : wrong.subList(1, wrong.size())) {
        entries = entries.with(cell, 0);
      }
      hint = explainer.hint(Position.of(item.puzzle()).withEntries(entries));
    }
    Map<String, Object> keys = new HashMap<>();
    keys.put("wrongEntries", wrong.size());
    keys.put(
        "texts", IntStream.rangeClosed(1, HintOperation.THE_MOVE).mapToObj(hint::text).toList());
    if (!hint.mistakes().isEmpty()) {
      keys.put("mistake", mistake(hint.mistakes().get(0), item.puzzle().layout()));
    } else if (!hint.steps().isEmpty()) {
      Step step = hint.steps().get(0);
      Position before = hint.start();
      keys.put("focus", focus(step, item.puzzle().layout()));
      keys.put("start", GameState.keys(before));
      keys.put("step", step(step, before, new Backdrop(item.puzzle())));
    }
    hint.reveal()
        .map(Reveal::candidate)
        .ifPresent(it -> keys.put("reveal", Map.of("cell", it.cell(), "value", it.value())));
    return Reply.of(keys);
  }

  /** Takes the whole explanation or, if a cell is named, the steps that lead to it. */
  static Reply walk(RequestBody body, RequestWork work) {
    String cell = body.take("cell");
    InputRecord item = GameState.read(body, work);
    Explainer explainer = Explainer.create().withLimits(work.limits());
    if (cell == null) {
      Explanation all = ExplanationDetail.USUAL.explain(explainer, item.position());
      return walk(all.start(), all.mistakes(), all.steps(), end(all));
    }
    if (!cell.matches("\\d{1,5}") || Integer.parseInt(cell) >= item.puzzle().layout().cellCount()) {
      throw Refusal.badInput("the puzzle has no cell " + cell);
    }
    Hint path = explainer.hint(item.position(), Integer.parseInt(cell));
    String end =
        !path.mistakes().isEmpty()
            ? "There is a mistake, which a hint finds. Put that right first."
            : path.steps().isEmpty() ? path.text(HintOperation.THE_MOVE) : "That gives the cell.";
    return walk(path.start(), List.of(), path.steps(), end);
  }

  private static Reply walk(Position start, List<Mistake> mistakes, List<Step> path, String end) {
    Backdrop backdrop = new Backdrop(start.puzzle());
    List<JsonObject> steps = new ArrayList<>();
    Position before = start;
    for (Step step : path) {
      steps.add(step(step, before, backdrop));
      // Marks do not change where a step is drawn, and the page keeps track of them.
      for (Candidate placed : step.placements()) {
        before = before.withEntries(before.entries().with(placed.cell(), placed.value()));
      }
    }
    return Reply.of(
        JsonObject.of("start", GameState.keys(start))
            .with("mistakes", mistakes.stream().map(Mistake::text).toList())
            .with("steps", steps)
            .with("end", end));
  }

  private static String end(Explanation explanation) {
    if (explanation.isSolved()) {
      return "The puzzle is solved.";
    }
    if (explanation.stop().isCutShort()) {
      return "Time ran out in the search for the next step.";
    }
    return switch (explanation.solverResult().verdict()) {
      case NONE -> "The puzzle has no solution.";
      case SEVERAL -> "No step is left: the puzzle has several solutions.";
      default -> "None of the techniques gives a step here.";
    };
  }

  private static Map<String, Object> mistake(Mistake mistake, Layout layout) {
    int cell = mistake.candidate().cell();
    return Map.of(
        "cell", cell,
        "value", mistake.candidate().value(),
        "isEntry", mistake.isEntry(),
        "area", around(cell, layout));
  }

  private static JsonObject step(Step step, Position before, Backdrop backdrop) {
    return JsonObject.of("name", step.name())
        .with("definition", step.technique().definition())
        .with("rating", Rating.format(step.rating()))
        .with("text", step.text())
        .with("proof", ProofLines.of(step, before, backdrop))
        .with("roles", roles(step))
        .with("svg", BoardView.svg(backdrop.marks(step, before)::paint))
        .with("isSingle", isSingle(step))
        .with("placed", flat(step.placements()))
        .with("eliminated", flat(step.eliminations()));
  }

  /** Returns what the step's drawing has, for the key to it. */
  private static List<String> roles(Step step) {
    Stream<String> ends = Stream.of(step.placements().isEmpty() ? "eliminated" : "placed");
    Stream<String> links = step.links().stream().map(link -> link.isStrong() ? "strong" : "weak");
    return Stream.of(step.highlights().stream().map(Highlight::role), links, ends)
        .flatMap(it -> it)
        .distinct()
        .toList();
  }

  private static boolean isSingle(Step step) {
    return step.technique().family().equals("singles");
  }

  /** Returns the cells that the first degree of a hint names, where they are not its houses. */
  private static List<Integer> focus(Step step, Layout layout) {
    if (!step.links().isEmpty()) {
      return cells(step.links().get(0).from().stream());
    }
    if (!step.houses().isEmpty()) {
      return List.of();
    }
    if (!step.coverHouses().isEmpty()) {
      return step.coverHouses().stream()
          .flatMap(house -> GameState.list(house.cells()).stream())
          .toList();
    }
    return isSingle(step)
        ? around(step.placements().get(0).cell(), layout)
        : cells(step.highlights().stream().flatMap(part -> part.candidates().stream()));
  }

  private static List<Integer> cells(Stream<Candidate> candidates) {
    return candidates.map(Candidate::cell).distinct().toList();
  }

  /** Returns the house or the layer by which the words say where a cell is. */
  private static List<Integer> around(int cell, Layout layout) {
    for (Shape.Area layer : layout.shape().layers()) {
      if (Arrays.binarySearch(layer.cells(), cell) >= 0) {
        return GameState.list(layer.cells());
      }
    }
    Geometry geometry = Geometry.of(layout);
    return GameState.list(geometry.cellsOf(geometry.houseAround(cell)));
  }

  private static List<Integer> flat(List<Candidate> candidates) {
    return candidates.stream().flatMap(it -> Stream.of(it.cell(), it.value())).toList();
  }
}
