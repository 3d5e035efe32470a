package dev.nonet.photo;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.spi.PictureReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Reads the puzzles in a photo or a screenshot. The core finds it as a service. */
public final class PhotoReader implements PictureReader {
  private static final int MOST_GRIDS = 30;

  /** A full grid is a printed answer if it is smaller than this share of a puzzle beside it. */
  private static final double SIZE_OF_ANSWER = 0.75;

  @Override
  public List<Reading> read(InputStream file, ReadOptions options) throws IOException {
    Photo photo = PhotoDecoder.decode(file);
    Network network = Network.trained();
    List<GridScan> scans = new ArrayList<>(scan(photo, false, network, options));
    if (scans.stream().noneMatch(GridScan::isPlausible)) {
      scans.addAll(scan(photo, true, network, options));
    }
    List<GridScan> sudokus = scans.stream().filter(GridScan::isPlausible).toList();
    if (sudokus.isEmpty()) {
      throw new PuzzleFormatException(
          scans.isEmpty()
              ? "no grid was found in the picture; it must show a whole 9x9, 4x4, 6x6 or 16x16"
              : "the picture has a grid, but no Sudoku's digits can be read in it");
    }
    List<GridScan> puzzles =
        sudokus.stream()
            .filter(scan -> sudokus.stream().noneMatch(other -> isBeside(scan, other)))
            .toList();
    List<String> warnings = new ArrayList<>();
    if (puzzles.size() < sudokus.size()) {
      warnings.add(
          "a grid without digits, or a small full one that is likely an answer, is left out");
    }
    if (scans.stream()
        .anyMatch(scan -> !scan.isPlausible() && scan.digits() > 9 + scan.unreadable())) {
      warnings.add("another grid cannot be read and is left out");
    }
    return puzzles.stream()
        .map(scan -> new GridReading(photo, scan, options).finish(warnings))
        .toList();
  }

  private static List<GridScan> scan(
      Photo photo, boolean hasLightLines, Network network, ReadOptions options) {
    List<Mesh> meshes = GridFinder.find(photo.light(), hasLightLines);
    if (meshes.size() > MOST_GRIDS) {
      throw new PuzzleFormatException("the picture has more than " + MOST_GRIDS + " grids");
    }
    return meshes.stream().map(mesh -> GridScan.of(photo, mesh, network, options)).toList();
  }

  /** Returns whether a grid only happens to be near a puzzle, as yesterday's answer does. */
  private static boolean isBeside(GridScan scan, GridScan puzzle) {
    boolean isFull = scan.digits() > 0.9 * scan.guesses().size();
    return puzzle.digits() > 0
        && (scan.digits() == 0
            || (isFull && scan.mesh().side() < SIZE_OF_ANSWER * puzzle.mesh().side()));
  }
}
