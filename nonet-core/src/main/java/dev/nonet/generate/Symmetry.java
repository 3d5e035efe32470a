package dev.nonet.generate;

import dev.nonet.model.GridSymmetry;
import dev.nonet.puzzle.Grid;
import java.util.List;
import java.util.Optional;

/** A pattern that the cells with givens keep. Later releases may add more. */
public final class Symmetry {
  /** Any cells. */
  public static final Symmetry NONE = new Symmetry(GridSymmetry.NONE);

  /** The same after a half turn, as in most newspapers. */
  public static final Symmetry ROTATE_180 = new Symmetry(GridSymmetry.ROTATE180);

  /** The same after a quarter turn. */
  public static final Symmetry ROTATE_90 = new Symmetry(GridSymmetry.ROTATE90);

  /** The left half mirrors the right. */
  public static final Symmetry MIRROR = new Symmetry(GridSymmetry.MIRROR);

  /** Mirrored in the diagonal that falls from the top left. */
  public static final Symmetry DIAGONAL = new Symmetry(GridSymmetry.DIAGONAL);

  /** The upper half mirrors the lower. */
  public static final Symmetry FLIP = new Symmetry(GridSymmetry.FLIP);

  /** Mirrored in the diagonal that rises from the bottom left. */
  public static final Symmetry ANTIDIAGONAL = new Symmetry(GridSymmetry.ANTIDIAGONAL);

  final GridSymmetry mapping;

  private Symmetry(GridSymmetry mapping) {
    this.mapping = mapping;
  }

  /** Returns all symmetries. */
  public static List<Symmetry> all() {
    return List.of(NONE, ROTATE_180, ROTATE_90, MIRROR, DIAGONAL, FLIP, ANTIDIAGONAL);
  }

  /**
   * Returns the symmetry of the filled cells, or {@link #NONE} if there is no symmetry or no such
   * cell. Of several it names a quarter turn first, and otherwise the first of {@link #all}.
   */
  public static Symmetry of(Grid givens) {
    if (givens.filledCount() > 0) {
      for (Symmetry symmetry : all()) {
        if (symmetry != NONE && symmetry.mapping.isKeptBy(givens)) {
          return ROTATE_90.mapping.isKeptBy(givens) ? ROTATE_90 : symmetry;
        }
      }
    }
    return NONE;
  }

  /** Returns the symmetry with this id, if there is one. */
  public static Optional<Symmetry> byId(String id) {
    return all().stream().filter(symmetry -> symmetry.id().equals(id)).findFirst();
  }

  /** Returns its name on the command line, which never changes. */
  public String id() {
    return mapping.toString();
  }

  @Override
  public String toString() {
    return id();
  }
}
