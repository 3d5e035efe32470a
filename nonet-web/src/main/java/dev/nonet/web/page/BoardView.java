package dev.nonet.web.page;

import dev.nonet.answer.JsonObject;
import dev.nonet.model.Model;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.Svg;
import dev.nonet.print.draw.Backdrop;
import dev.nonet.print.draw.Note;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.type.RuleType;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that the page needs to show a puzzle, and to work out candidates without asking again. */
final class BoardView {
  /** The page's units to a cell. Browsers set tiny type badly, even when it is scaled up. */
  private static final double UNIT = 60;

  private BoardView() {}

  static JsonObject of(Puzzle puzzle) {
    Layout layout = puzzle.layout();
    Backdrop backdrop = new Backdrop(puzzle);
    List<String> ids = IntStream.range(0, layout.cellCount()).mapToObj(layout::cellName).toList();
    return SettingView.of(puzzle)
        .with("name", name(layout))
        .with("ids", ids)
        .with("names", ids.stream().map(BoardView::spokenName).toList())
        .with("symbols", puzzle.alphabet().symbols())
        .with("givens", GameState.list(puzzle.givens().values()))
        .with(
            "houses", layout.houses().stream().map(house -> GameState.list(house.cells())).toList())
        .with("apart", apartByRules(puzzle))
        .with("rules", backdrop.scene().rules().stream().map(BoardView::rule).toList())
        .withAny("allowed", puzzle.candidates().map(BoardView::lists).orElse(List.of()))
        .with("drawing", drawing(backdrop, layout));
  }

  /** Returns the words for a shape: {@code 6×9}, or {@code 5-grid 9×9}. */
  static String name(Layout layout) {
    List<Shape.Area> grids = layout.shape().grids();
    String sides = grids.get(0).rowCount() + "×" + grids.get(0).columnCount();
    return grids.size() == 1 ? sides : grids.size() + "-grid " + sides;
  }

  private static List<List<Integer>> lists(Candidates candidates) {
    return IntStream.range(0, candidates.shape().cellCount())
        .mapToObj(cell -> GameState.list(candidates.values(cell)))
        .toList();
  }

  private static String spokenName(String cell) {
    return cell.replaceFirst("r(\\d+)c", "row $1 column ").replace('.', ' ');
  }

  private static Map<String, Object> rule(Rule rule) {
    int[] cells = Arrays.stream(RuleType.cellsWithin(rule)).distinct().toArray();
    return Map.of("text", rule.description(), "cells", GameState.list(cells));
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

  private static Map<String, Object> drawing(Backdrop backdrop, Layout layout) {
    Rectangle2D bounds = backdrop.scene().bounds();
    return Map.of(
        "unit", UNIT,
        "svg", svg(backdrop.scene()::paint),
        "bounds", List.of(bounds.getX(), bounds.getY(), bounds.getWidth(), bounds.getHeight()),
        "valueSize", backdrop.valueSize(),
        "candidateSize", backdrop.candidateSize(),
        "centres", points(IntStream.range(0, layout.cellCount()).mapToObj(backdrop::centre)),
        "offsets", points(IntStream.rangeClosed(1, layout.size()).mapToObj(backdrop::offset)),
        "notes", backdrop.scene().notes().stream().map(BoardView::note).toList());
  }

  private static List<List<Double>> points(Stream<Point> points) {
    return points.map(at -> List.of(at.x(), at.y())).toList();
  }

  private static Map<String, String> note(Note note) {
    Consumer<Canvas> sample = note.sample();
    return Map.of("text", note.text(), "svg", sample == null ? "" : svg(sample));
  }

  static String svg(Consumer<Canvas> marks) {
    return Svg.elements(canvas -> marks.accept(canvas.zoom(new Point(0, 0), UNIT)));
  }
}
