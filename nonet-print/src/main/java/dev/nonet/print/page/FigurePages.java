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
import java.util.Optional;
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

  /** The ways to divide a page, from the most places to the fewest. */
  private final List<FigurePlaces> layouts;

  /** A drawing that waits for its page, and the most figures that such a page may hold. */
  private record Waiting(TitledScene titled, int mostOnPage) {}

  private FigurePages(PageStyle style, String section, int most, boolean areAnswers) {
    this.style = style;
    this.section = section;
    this.areAnswers = areAnswers;
    layouts =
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
  public boolean canHold(TitledScene titled) {
    return suits(layouts.get(layouts.size() - 1), titled);
  }

  private Placed place(FigurePlaces places, TitledScene titled) {
    return places.place(titled, areAnswers ? List.of() : titled.scene().notes());
  }

  private boolean suits(FigurePlaces places, TitledScene titled) {
    Scene scene = titled.scene();
    if (!areAnswers && !style.type().isLarge()) {
      return scene.grid().columnCount() <= 9
          || places.count() == 1
          || places.alone(place(places, titled)).cell() >= SMALLEST_CELL;
    }
    if (places.areTooSmall() || (places.count() > 6 && !scene.rules().isEmpty())) {
      return false;
    }
    Placed placed = place(places, titled);
    Figure figure = places.alone(placed);
    // Only a drawing that cannot get more room may have digits that fill its cells.
    boolean isRoomy = figure.cell() >= Math.max(SMALLEST_CELL, 1.25 * style.type().least());
    return (places.count() == 1 || (isRoomy && placed.after().isEmpty())) && places.holds(figure);
  }

  private Waiting prepare(TitledScene titled) {
    Optional<FigurePlaces> fullest = layouts.stream().filter(it -> suits(it, titled)).findFirst();
    return new Waiting(titled, fullest.map(FigurePlaces::count).orElse(1));
  }

  /**
   * Adds the pages, and for each drawing a bookmark within the last one. Drawings are large, so no
   * more than a page of them is asked for at a time.
   */
  public void add(Iterator<TitledScene> unread, Pages pages) throws IOException {
    List<Waiting> waiting = new ArrayList<>();
    while (unread.hasNext() || !waiting.isEmpty()) {
      while (unread.hasNext() && waiting.size() < layouts.get(0).count()) {
        waiting.add(prepare(unread.next()));
      }
      // Of two that hold as many, the first wins, so a last page looks like those before it.
      FigurePlaces places =
          Collections.max(layouts, Comparator.comparing(it -> taken(it, waiting)));
      List<Waiting> onPage = waiting.subList(0, taken(places, waiting));
      List<Placed> placed = onPage.stream().map(it -> place(places, it.titled)).toList();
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
        notes.add(Note.paragraph("■ Puzzle " + puzzle.titled().title().split(" ", 2)[0]));
        notes.addAll(puzzle.after());
      }
    }
    // The time counts against the limits of the puzzle with the longest notes.
    Placed longest = Collections.max(placed, Comparator.comparingLong(FigurePages::lengthAfter));
    Checkpoint checkpoint = longest.titled().scene().checkpoint();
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
