package dev.nonet.web.page;

import dev.nonet.answer.SolveAnswers;
import dev.nonet.model.Model;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.Svg;
import dev.nonet.print.draw.Backdrop;
import dev.nonet.print.draw.Note;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** All that the page needs to show a puzzle, and to work out candidates without asking again. */
final class BoardView {
  /** The page's units to a cell. Browsers set tiny type badly, even when it is scaled up. */
  private static final double UNIT = 60;

  private BoardView() {}

  static Map<String, Object> of(Puzzle puzzle) {
    Layout layout = puzzle.layout();
    Map<String, Object> keys = new HashMap<>();
    keys.put("size", layout.size());
    keys.put("symbols", puzzle.alphabet().symbols());
    keys.put("givens", GameState.list(puzzle.givens().values()));
    keys.put(
        "houses", layout.houses().stream().map(house -> GameState.list(house.cells())).toList());
    keys.put("apart", apartByRules(puzzle));
    keys.put("rules", puzzle.rules().stream().map(BoardView::rule).toList());
    puzzle.candidates().ifPresent(allowed -> keys.put("allowed", SolveAnswers.lists(allowed)));
    keys.put("drawing", drawing(new Backdrop(puzzle), layout.size()));
    return keys;
  }

  private static Map<String, Object> rule(Rule rule) {
    return Map.of("text", rule.description(), "cells", GameState.list(rule.cells()));
  }

  /** Returns, for each cell, those from which only a rule makes it differ. */
  private static List<List<Integer>> apartByRules(Puzzle puzzle) {
    if (puzzle.rules().isEmpty()) {
      return List.of();
    }
    Model model = Model.of(puzzle);
    return IntStream.range(0, model.cellCount())
        .mapToObj(cell -> GameState.list(model.peers().outsideHouses(cell).each()))
        .toList();
  }

  private static Map<String, Object> drawing(Backdrop backdrop, int size) {
    Rectangle2D bounds = backdrop.scene().bounds();
    return Map.of(
        "unit", UNIT,
        "svg", svg(backdrop.scene()::paint),
        "bounds", List.of(bounds.getX(), bounds.getY(), bounds.getWidth(), bounds.getHeight()),
        "valueSize", backdrop.valueSize(),
        "candidateSize", backdrop.candidateSize(),
        "offsets",
            IntStream.rangeClosed(1, size)
                .mapToObj(backdrop::offset)
                .map(at -> List.of(at.x(), at.y()))
                .toList(),
        "notes", backdrop.scene().notes().stream().map(BoardView::note).toList());
  }

  private static Map<String, String> note(Note note) {
    Consumer<Canvas> sample = note.sample();
    return Map.of("text", note.text(), "svg", sample == null ? "" : svg(sample));
  }

  static String svg(Consumer<Canvas> marks) {
    return Svg.elements(canvas -> marks.accept(canvas.zoom(new Point(0, 0), UNIT)));
  }
}
