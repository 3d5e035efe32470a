package dev.nonet.print.draw;

import dev.nonet.model.Checkpoint;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Point;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.RuleTypes;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The marks of one drawing, the room that they take, and the notes that explain them. */
public final class Scene {
  /** V and X are marks of their own. */
  private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUWYZ";

  private final Puzzle puzzle;
  private final Checkpoint checkpoint;
  private final List<Rule> rules;
  private final CellPlaces cells;
  private final Map<ZOrder, List<Consumer<Canvas>>> marksInOrder = new EnumMap<>(ZOrder.class);
  private final Map<String, Note> notes = new LinkedHashMap<>();
  private final List<Note> leading = new ArrayList<>();
  private final List<Note> trailing = new ArrayList<>();
  private final Map<String, Set<String>> lists = new LinkedHashMap<>();
  private final Map<List<Object>, Integer> claims = new HashMap<>();
  private final CageTints tints = new CageTints();
  private final Rectangle2D bounds;

  Scene(Puzzle puzzle, Checkpoint checkpoint) {
    this.checkpoint = checkpoint;
    this.puzzle = puzzle;
    rules = RulePainters.pieces(puzzle.rules(), checkpoint);
    // Clues of different types may stand one behind another.
    long margin =
        rules.stream().map(RuleTypes::of).distinct().filter(it -> it.shape().isOutside()).count();
    cells = new CellPlaces(puzzle.layout().shape(), (int) margin);
    bounds = cells.outline();
  }

  /** Starts an empty scene to lay over another. */
  Scene(Scene under) {
    checkpoint = under.checkpoint;
    puzzle = under.puzzle;
    rules = under.rules;
    cells = under.cells;
    bounds = under.bounds();
  }

  /** Returns the puzzle's rules in the {@linkplain RulePainters#pieces pieces} that are drawn. */
  public List<Rule> rules() {
    return rules;
  }

  public Checkpoint checkpoint() {
    return checkpoint;
  }

  Puzzle puzzle() {
    return puzzle;
  }

  public Shape grid() {
    return cells.grid();
  }

  CageTints tints() {
    return tints;
  }

  CellPlaces cells() {
    return cells;
  }

  /** Returns the symbol for a value as rules state it, which is not its rank. */
  String symbol(int value) {
    return puzzle.alphabet().symbol(value - grid().lowestValue() + 1);
  }

  /** Adds marks. They are drawn once the scene is complete, and so may ask about all claims. */
  void add(ZOrder order, String classes, Consumer<Canvas> marks) {
    checkpoint.poll();
    marksInOrder
        .computeIfAbsent(order, it -> new ArrayList<>())
        .add(on -> on.group(classes, marks));
  }

  void add(ZOrder order, Rule rule, Consumer<Canvas> marks) {
    add(order, "rule " + rule.id(), marks);
  }

  /** Adds a sentence to the caption, once. */
  void note(String text) {
    note(text, null);
  }

  /** Adds a sentence, which a sample of its mark makes a paragraph of its own. */
  void note(String text, @Nullable Consumer<Canvas> sample) {
    checkpoint.poll();
    notes.putIfAbsent(text, new Note(text, sample, sample != null, false));
  }

  /** Puts a paragraph before all others, and in bold. */
  void lead(String text) {
    leading.add(new Note(text, null, true, true));
  }

  /** Puts a paragraph after all others. */
  void append(String text) {
    trailing.add(Note.paragraph(text));
  }

  /**
   * Adds an item to a paragraph at the end of the caption, where rules are spelt out with their
   * cells. Items with the same opening words share a paragraph.
   */
  void list(String opening, String item) {
    checkpoint.poll();
    lists.computeIfAbsent(opening, it -> new LinkedHashSet<>()).add(item);
  }

  /** Returns whether the caption spells out a rule. */
  public boolean namesCells() {
    return !lists.isEmpty();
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
    for (int rest = claim("letter"); rest >= 0; rest = rest / LETTERS.length() - 1) {
      name.insert(0, LETTERS.charAt(rest % LETTERS.length()));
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

  /**
   * Returns the caption: its paragraphs, the sentences that run together, and what is spelt out.
   */
  public List<Note> notes() {
    List<Note> all = new ArrayList<>(notes.values());
    all.sort(Comparator.comparing(note -> !note.standsAlone()));
    lists.forEach(
        (opening, items) -> all.add(Note.paragraph(opening + String.join("; ", items) + ".")));
    all.addAll(0, leading);
    all.addAll(trailing);
    return all;
  }

  public void paint(Canvas canvas) {
    for (List<Consumer<Canvas>> alike : marksInOrder.values()) {
      for (Consumer<Canvas> marks : alike) {
        checkpoint.poll();
        marks.accept(canvas);
      }
    }
  }
}
