package dev.nonet.print.draw;

import dev.nonet.model.Checkpoint;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Point;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The marks of one drawing by layer, the room that they take, and the notes that explain them. */
public final class Scene {
  private static final int LETTERS = 26;

  private final Puzzle puzzle;
  private final Checkpoint checkpoint;
  private final CellPlaces cells;
  private final Map<Layer, List<Consumer<Canvas>>> layers = new EnumMap<>(Layer.class);
  private final Map<String, Note> notes = new LinkedHashMap<>();
  private final Map<List<Object>, Integer> claims = new HashMap<>();
  private final Rectangle2D bounds;

  Scene(Puzzle puzzle, Checkpoint checkpoint) {
    this.checkpoint = checkpoint;
    this.puzzle = puzzle;
    cells = new CellPlaces(puzzle.layout().shape());
    bounds = cells.outline();
  }

  Puzzle puzzle() {
    return puzzle;
  }

  Shape grid() {
    return cells.grid();
  }

  CellPlaces cells() {
    return cells;
  }

  /** Adds marks. They are drawn once the scene is complete, and so may ask about all claims. */
  void add(Layer layer, String classes, Consumer<Canvas> marks) {
    checkpoint.poll();
    layers.computeIfAbsent(layer, it -> new ArrayList<>()).add(on -> on.group(classes, marks));
  }

  void add(Layer layer, Rule rule, Consumer<Canvas> marks) {
    add(layer, "rule " + rule.id(), marks);
  }

  void note(String text) {
    checkpoint.poll();
    notes.putIfAbsent(text, new Note(text, null, false));
  }

  void paragraph(String text) {
    note(text, null);
  }

  void note(String text, @Nullable Consumer<Canvas> sample) {
    checkpoint.poll();
    notes.putIfAbsent(text, new Note(text, sample, true));
  }

  /**
   * Records that a mark takes a place, and returns how many marks took it before. A place is any
   * key that painters agree on, such as a word and a cell.
   */
  int claim(Object... place) {
    return claims.merge(List.of(place), 1, Integer::sum) - 1;
  }

  int claims(Object... place) {
    return claims.getOrDefault(List.of(place), 0);
  }

  /** Returns a name that nothing else in the scene has: A to Z, then AA and so on. */
  String nextLetter() {
    StringBuilder name = new StringBuilder();
    for (int rest = claim("letter"); rest >= 0; rest = rest / LETTERS - 1) {
      name.insert(0, (char) ('A' + rest % LETTERS));
    }
    return name.toString();
  }

  /** Makes room for something outside the grid. */
  void include(Point centre, double radius) {
    bounds.add(BasicShapes.square(centre, radius));
  }

  /** Returns the rectangle of the grid and all that stands around it. */
  public Rectangle2D bounds() {
    return bounds.getBounds2D();
  }

  public List<Note> notes() {
    return List.copyOf(notes.values());
  }

  public void paint(Canvas canvas) {
    for (List<Consumer<Canvas>> layer : layers.values()) {
      for (Consumer<Canvas> marks : layer) {
        checkpoint.poll();
        marks.accept(canvas);
      }
    }
  }
}
