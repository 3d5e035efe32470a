package dev.nonet.print.page;

import dev.nonet.model.Checkpoint;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.draw.Note;
import dev.nonet.print.draw.Scene;
import dev.nonet.print.page.FigurePlaces.Placed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** Deals puzzles or answers out to pages, as many to each as are asked for and can be read. */
public final class FigurePages {
  /** The side of a cell, in points, below which an answer or a large grid takes a larger place. */
  private static final double SMALLEST_CELL = 12;

  private static final double RUN_ON_SIZE = 8;
  private static final String RUN_ON_HEADING = "More rules";

  private final PageStyle style;
  private final String section;
  private final boolean areAnswers;

  /** The ways to part a page, from the most places to the fewest. */
  private final List<FigurePlaces> partings;

  /** A drawing that waits for its page, and the most figures that such a page may hold. */
  private record Waiting(TitledDrawing titled, Scene scene, int mostOnPage) {}

  private FigurePages(PageStyle style, String section, int most, boolean areAnswers) {
    this.style = style;
    this.section = section;
    this.areAnswers = areAnswers;
    partings =
        Stream.of(12, 6, 4, 2, 1)
            .map(count -> new FigurePlaces(count, style, section))
            .filter(it -> it.count() <= most && (it.count() == 1 || !it.areTooSmall()))
            .toList();
  }

  public static FigurePages ofPuzzles(PageStyle style, String section, int perPage) {
    return new FigurePages(style, section, perPage, false);
  }

  public static FigurePages ofAnswers(PageStyle style, String section) {
    return new FigurePages(style, section, 12, true);
  }

  /** Returns whether a drawing keeps to large print, at least on a page of its own. */
  public boolean canHold(TitledDrawing titled) {
    return suits(
        partings.get(partings.size() - 1), titled, titled.drawing().scene(titled.checkpoint()));
  }

  private Placed place(FigurePlaces places, TitledDrawing titled, Scene scene) {
    return places.place(titled, scene, areAnswers ? List.of() : scene.notes());
  }

  private boolean suits(FigurePlaces places, TitledDrawing titled, Scene scene) {
    if (!areAnswers && !style.type().isLarge()) {
      return scene.grid().columnCount() <= 9
          || places.count() == 1
          || places.alone(place(places, titled, scene)).cell() >= SMALLEST_CELL;
    }
    if (places.areTooSmall() || (places.count() > 6 && !scene.rules().isEmpty())) {
      return false;
    }
    Placed placed = place(places, titled, scene);
    Figure figure = places.alone(placed);
    // Only a drawing that cannot get more room may have digits that fill its cells.
    boolean isRoomy = figure.cell() >= Math.max(SMALLEST_CELL, 1.25 * style.type().least());
    return (places.count() == 1 || (isRoomy && placed.after().isEmpty())) && places.holds(figure);
  }

  private Waiting prepare(TitledDrawing titled) {
    Scene scene = titled.drawing().scene(titled.checkpoint());
    int most =
        partings.stream()
            .filter(it -> suits(it, titled, scene))
            .findFirst()
            .map(FigurePlaces::count)
            .orElse(1);
    return new Waiting(titled, scene, most);
  }

  /** Adds the pages, and for each drawing a bookmark within the last one. */
  public void add(List<TitledDrawing> drawings, Pages pages) throws IOException {
    Iterator<TitledDrawing> unread = drawings.iterator();
    List<Waiting> waiting = new ArrayList<>();
    while (unread.hasNext() || !waiting.isEmpty()) {
      while (unread.hasNext() && waiting.size() < partings.get(0).count()) {
        waiting.add(prepare(unread.next()));
      }
      // Of two that hold as many, the first wins, so a last page looks like those before it.
      FigurePlaces places =
          Collections.max(partings, Comparator.comparing(it -> taken(it, waiting)));
      List<Waiting> onPage = waiting.subList(0, taken(places, waiting));
      List<Placed> placed = onPage.stream().map(it -> place(places, it.titled, it.scene)).toList();
      onPage.clear();
      pages.add(section, body -> places.paint(body, placed));
      placed.forEach(it -> pages.pdf().addBookmark(it.titled().title(), pages.next() - 1, true));
      addRunOn(placed, pages);
    }
  }

  private static int taken(FigurePlaces places, List<Waiting> waiting) {
    return (int)
        waiting.stream()
            .limit(places.count())
            .takeWhile(it -> it.mostOnPage >= places.count())
            .count();
  }

  /** Adds pages for the notes that found no room below the drawings of one page. */
  private void addRunOn(List<Placed> placed, Pages pages) throws IOException {
    List<Note> notes = new ArrayList<>();
    for (Placed puzzle : placed) {
      if (!puzzle.after().isEmpty()) {
        notes.add(new Note("■ Puzzle " + puzzle.titled().title().split(" ", 2)[0], null, true));
        notes.addAll(puzzle.after());
      }
    }
    // The time goes on the account of the puzzle that takes most of it.
    Checkpoint checkpoint =
        Collections.max(placed, Comparator.comparingLong(FigurePages::lengthAfter))
            .titled()
            .checkpoint();
    Caption caption =
        Caption.of(notes, style.type().text(RUN_ON_SIZE).size(), style.bodyWidth(), checkpoint);
    for (Caption part : caption.split(style.bodyHeight(RUN_ON_HEADING))) {
      checkpoint.poll();
      pages.add(RUN_ON_HEADING, body -> part.paint(body, new Point(0, 0)));
    }
  }

  private static long lengthAfter(Placed puzzle) {
    return puzzle.after().stream().mapToLong(note -> note.text().length()).sum();
  }
}
