package dev.nonet.photo;

import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Alphabet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What the network sees in a grid, before the rules have a say.
 *
 * @param mesh the grid, turned upright
 */
record GridScan(Mesh mesh, CellImages images, Alphabet alphabet, List<CellGuess> guesses) {
  static GridScan of(Photo photo, Mesh found, Network network, ReadOptions options) {
    CellImages images = new CellImages(photo.light(), found);
    int turns = images.turnsNeeded(network);
    Mesh mesh = found;
    for (int turn = 0; turn < turns; turn++) {
      mesh = mesh.turned();
    }
    images = turns == 0 ? images : new CellImages(photo.light(), mesh);
    float[][] outputs = network.outputs(images.inputs());
    Alphabet alphabet =
        options
            .alphabet()
            .filter(
                stated ->
                    stated.size() == found.size() && Network.SYMBOLS.containsAll(stated.symbols()))
            .orElseGet(() -> likeliestAlphabet(found.size(), outputs));
    return new GridScan(mesh, images, alphabet, guesses(outputs, alphabet));
  }

  private static Alphabet likeliestAlphabet(int size, float[][] outputs) {
    if (size < 16) {
      return Alphabet.numbers(size);
    }
    return Stream.of(
            Alphabet.numbers(size), letters("123456789ABCDEFG"), letters("0123456789ABCDEF"))
        .min(
            Comparator.comparingDouble(
                alphabet ->
                    guesses(outputs, alphabet).stream().mapToDouble(CellGuess::unreadable).sum()))
        .orElseThrow();
  }

  private static Alphabet letters(String symbols) {
    return Alphabet.of(List.of(symbols.split("")));
  }

  private static List<CellGuess> guesses(float[][] outputs, Alphabet alphabet) {
    return Arrays.stream(outputs).map(cell -> new CellGuess(cell, alphabet.symbols())).toList();
  }

  int digits() {
    return (int) guesses.stream().filter(guess -> guess.filled() > 0.5).count();
  }

  int unreadable() {
    return (int) guesses.stream().filter(guess -> guess.unreadable() > 0.5).count();
  }

  /** Returns whether it may be a Sudoku, and not a crossword, a table, a wall or a piece of one. */
  boolean isPlausible() {
    int size = mesh.size();
    if (size < 9) {
      return 6 * unreadable() <= digits() && kinds(guess -> true) > size / 2;
    }
    // Much may be unreadable where a player has scrawled between clear givens.
    return 3 * unreadable() <= digits()
        || (size == 9
            && digits() > 2 * size
            && kinds(guess -> guess.filled() > 0.999 && guess.handwritten() < 0) >= 8);
  }

  /** Counts the different values among some cells. */
  private long kinds(Predicate<CellGuess> chosen) {
    return guesses.stream().filter(chosen).mapToInt(CellGuess::best).distinct().count();
  }
}
