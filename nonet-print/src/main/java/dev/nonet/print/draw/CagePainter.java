package dev.nonet.print.draw;

import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Pen;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import dev.nonet.puzzle.Rule;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * An outline just inside some cells, with a clue in its corner. A cage in several pieces has the
 * same letter on each, and cages that overlap lie at different depths.
 *
 * @param clue the text for the corner, in which a sign tells one type of cage from another
 */
record CagePainter(Pen pen, Function<Rule, String> clue, String picture) implements RulePainter {
  /** The {@link Scene#claim} key for the top left of a cell, which candidates keep clear of. */
  static final String CORNER = "corner";

  private static final int DEPTHS = 3;

  /** A longer clue would be too small to read. */
  private static final int LONGEST_CLUE = 8;

  /** For a cage whose values differ. */
  static final Pen DASHED = Pen.sharp(Colour.CLUE, 0.02).dashed(0.085, 0.06);

  /** For a cage whose values may repeat. */
  static final Pen DOTTED = Pen.round(Colour.CLUE, 0.035).dashed(0.001, 0.08);

  private static final TextStyle CLUE = TextStyle.bold(0.27, Colour.CLUE);

  /** A larger clue would leave no room for the value of its cell. */
  private static final double LARGEST_CLUE = 0.45;

  /** Returns a painter that writes a sign, which may be empty, before the rule's number. */
  static CagePainter of(Pen pen, String sign, String picture) {
    return new CagePainter(pen, rule -> sign + RulePainter.number(rule), picture);
  }

  /**
   * Returns a painter of dotted cages in one piece, with a format for the rule's numbers. Those
   * stand side by side, and so must be digits.
   */
  static RulePainter listing(String format, String picture) {
    RulePainter cage = new CagePainter(DOTTED, rule -> format.formatted(digits(rule)), picture);
    return (rule, scene) ->
        digits(rule).length() == rule.numbers().length
            && scene.cells().pieces(rule.cells()).size() == 1
            && cage.draw(rule, scene);
  }

  private static String digits(Rule rule) {
    return Arrays.stream(rule.numbers()).mapToObj(Integer::toString).collect(Collectors.joining());
  }

  /** A connected part of a group, and the cell with its clue. */
  private record Piece(int group, Set<Integer> cells, int corner) {}

  @Override
  public boolean draw(Rule rule, Scene scene) {
    int[] all = rule.cells();
    int depth = freeDepth(all, scene);
    List<Piece> pieces = pieces(rule, scene);
    String text = clue.apply(rule);
    if (depth == DEPTHS
        || text.length() > LONGEST_CLUE
        || CellPlaces.setOf(all).size() < all.length
        || pieces.stream().anyMatch(piece -> piece.corner() < 0)) {
      return false;
    }
    Arrays.stream(all).forEach(cell -> scene.claim("cage", cell, depth));
    boolean isSplit = pieces.size() > rule.groups().length;
    boolean hasGroups = rule.groups().length > 1;
    String letter = isSplit || hasGroups ? scene.nextLetter() : "";
    for (Piece piece : pieces) {
      String part = isSplit && hasGroups ? Integer.toString(piece.group() + 1) : "";
      add(rule, scene, piece, 0.11 + 0.08 * depth, text + letter + part);
      if (depth == 0) {
        scene.tints().add(piece.cells());
      }
    }
    scene.note(RulePainter.legend(picture + (text.isEmpty() ? " without a number" : ""), rule));
    if (isSplit) {
      scene.note("Pieces with the very same lettered mark form one cage.");
    }
    return true;
  }

  private void add(Rule rule, Scene scene, Piece piece, double inset, String clue) {
    Shape outline = scene.cells().area(piece.cells(), inset);
    scene.add(ZOrder.CAGES, rule, canvas -> canvas.stroke(outline, pen));
    if (!clue.isEmpty()) {
      scene.claim(CORNER);
      scene.claim(CORNER, piece.corner());
      Point corner = scene.cells().centre(piece.corner()).plus(inset - 0.56, inset - 0.555);
      scene.add(
          ZOrder.CLUES,
          rule,
          canvas -> {
            TextStyle style = clueType(canvas).fitting(clue, 0.85 - inset);
            double width = style.width(clue) + 0.05;
            double height = 0.25 + growth(canvas);
            Point centre = corner.plus(width / 2, height / 2);
            canvas.fill(
                BasicShapes.box(centre, width, height), scene.tints().under(piece.corner()));
            canvas.label(clue, centre, style);
          });
    }
  }

  private static TextStyle clueType(Canvas canvas) {
    return canvas.legible(CLUE, LARGEST_CLUE);
  }

  /** Returns by how much a clue is taller than usual on a canvas. */
  static double growth(Canvas canvas) {
    return clueType(canvas).capHeight() - CLUE.capHeight();
  }

  private static int freeDepth(int[] cells, Scene scene) {
    return IntStream.range(0, DEPTHS)
        .filter(depth -> Arrays.stream(cells).allMatch(it -> scene.claims("cage", it, depth) == 0))
        .findFirst()
        .orElse(DEPTHS);
  }

  private static List<Piece> pieces(Rule rule, Scene scene) {
    List<Piece> pieces = new ArrayList<>();
    int[][] groups = rule.groups();
    for (int group = 0; group < groups.length; group++) {
      for (Set<Integer> cells : scene.cells().pieces(groups[group])) {
        pieces.add(new Piece(group, cells, freeCorner(cells, scene)));
      }
    }
    return pieces;
  }

  /** Returns the first cell that has the outline above it or to its left, and no clue, or -1. */
  private static int freeCorner(Set<Integer> piece, Scene scene) {
    for (int cell : piece) {
      boolean isInside =
          piece.contains(scene.cells().beside(cell, 0, -1))
              && piece.contains(scene.cells().beside(cell, -1, 0));
      if (!isInside && scene.claims(CORNER, cell) == 0) {
        return cell;
      }
    }
    return -1;
  }
}
