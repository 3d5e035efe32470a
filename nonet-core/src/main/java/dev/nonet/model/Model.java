package dev.nonet.model;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Distinct;
import dev.nonet.puzzle.constraint.Pair;
import dev.nonet.puzzle.constraint.Relation;
import dev.nonet.puzzle.constraint.ValueSets;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleContext;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A compiled puzzle: its cells and houses, its values, its rules as primitive constraints, and the
 * peers that follow from them. Immutable.
 *
 * <p>The number of cells, the rows and columns, the length of a house and the range of values are
 * separate things here. Ask for the one that is meant, though a square grid makes them agree.
 */
public final class Model {
  private final Puzzle puzzle;
  private final Geometry geometry;
  private final ValueRange values;
  private final ValueRange ranks;

  // Built on first use, since most puzzles have no rules. Threads that race build equal values.
  private @Nullable List<Constraint> constraints;
  private @Nullable Peers peers;
  private @Nullable Peers impliedPeers;

  private Model(Puzzle puzzle) {
    this.puzzle = puzzle;
    geometry = Geometry.of(puzzle.layout());
    values = ValueRange.of(puzzle.layout().shape());
    ranks = values.ranks();
  }

  /** Returns the model of a puzzle. */
  public static Model of(Puzzle puzzle) {
    return new Model(puzzle);
  }

  /** Returns the model of a puzzle with all its tables built, unless the checkpoint throws. */
  public static Model prepared(Puzzle puzzle, Checkpoint checkpoint) {
    Model model = new Model(puzzle);
    model.constraints = model.compile(checkpoint);
    model.peers = model.findPeers(checkpoint);
    model.impliedPeers = model.findImpliedPeers(checkpoint);
    return model;
  }

  /** Returns the puzzle. */
  public Puzzle puzzle() {
    return puzzle;
  }

  /** Returns the cells and houses. */
  public Geometry geometry() {
    return geometry;
  }

  /** Returns the values that a cell can hold. */
  public ValueRange values() {
    return values;
  }

  /** Returns the ranks by which grids, candidates and alphabets hold those values. */
  public ValueRange ranks() {
    return ranks;
  }

  /** Returns the number of cells. */
  public int cellCount() {
    return geometry.cellCount();
  }

  /**
   * Returns a new array with a mask for each cell: what its given and its Sukaku candidates allow,
   * whatever its peers hold. A mask may be empty.
   */
  public long[] allowedByClues() {
    long[] masks = new long[cellCount()];
    long all = values.all();
    Candidates candidates = puzzle.candidates().orElse(null);
    for (int cell = 0; cell < masks.length; cell++) {
      int given = puzzle.givens().value(cell);
      masks[cell] = given == 0 ? all : ranks.mask(given);
      if (candidates != null) {
        masks[cell] &= ranks.mask(candidates.values(cell));
      }
    }
    return masks;
  }

  /** Returns a mask for each cell in the form that the API uses. */
  public Candidates toCandidates(long[] masks) {
    return Candidates.of(
        puzzle.layout().shape(), (cell, rank) -> Bits.has(masks[cell], ranks.digit(rank)));
  }

  /** Returns the constraints of all rules, in the setter's order. */
  public List<Constraint> constraints() {
    List<Constraint> built = constraints;
    if (built == null) {
      built = compile(Checkpoint.unlimited());
      constraints = built;
    }
    return built;
  }

  private List<Constraint> compile(Checkpoint checkpoint) {
    List<Constraint> compiled = new ArrayList<>();
    RuleContext context = RuleTypes.context(puzzle);
    for (Rule rule : puzzle.rules()) {
      checkpoint.poll();
      compiled.addAll(context.compile(rule));
    }
    return List.copyOf(compiled);
  }

  /** Returns the constraints of one type, in the setter's order. */
  public <C extends Constraint> List<C> constraints(Class<C> type) {
    List<C> chosen = new ArrayList<>();
    for (Constraint constraint : constraints()) {
      if (type.isInstance(constraint)) {
        chosen.add(type.cast(constraint));
      }
    }
    return chosen;
  }

  /** Returns which cells differ because one house or one rule says so. */
  public Peers peers() {
    Peers built = peers;
    if (built == null) {
      built = findPeers(Checkpoint.unlimited());
      peers = built;
    }
    return built;
  }

  /**
   * Returns the {@link #peers}, and also those that a cell takes over from one that it must equal,
   * as on a palindrome. No single rule accounts for these, so they suit a search and not a hint.
   */
  public Peers impliedPeers() {
    Peers built = impliedPeers;
    if (built == null) {
      built = findImpliedPeers(Checkpoint.unlimited());
      impliedPeers = built;
    }
    return built;
  }

  private Peers findPeers(Checkpoint checkpoint) {
    List<Constraint> allDifferent = new ArrayList<>();
    for (Constraint constraint : constraints()) {
      checkpoint.pass(values.count());
      if (forbidsRepeats(constraint)) {
        allDifferent.add(constraint);
      }
    }
    return allDifferent.isEmpty()
        ? geometry.peers()
        : Peers.underRules(geometry, allDifferent, checkpoint);
  }

  /**
   * Returns whether a constraint makes all its cells peers. One with more cells than there are
   * values is left out: it has no solution, and its pairs would take long to list.
   */
  private boolean forbidsRepeats(Constraint constraint) {
    if (constraint instanceof Pair pair) {
      long equal = 0;
      for (int digit = 0; digit < values.count(); digit++) {
        equal |= pair.relation().seconds()[digit] & Bits.of(digit);
      }
      return equal == 0;
    }
    return (constraint instanceof Distinct || constraint instanceof ValueSets)
        && constraint.cells().length <= values.count();
  }

  private Peers findImpliedPeers(Checkpoint checkpoint) {
    List<Pair> equalCells = new ArrayList<>();
    for (Pair pair : constraints(Pair.class)) {
      checkpoint.pass(values.count());
      if (allowsOnlyEqual(pair.relation())) {
        equalCells.add(pair);
      }
    }
    return equalCells.isEmpty() ? peers() : peers().sharedBetween(equalCells, checkpoint);
  }

  private boolean allowsOnlyEqual(Relation relation) {
    long unequal = 0;
    for (int digit = 0; digit < values.count(); digit++) {
      unequal |= relation.seconds()[digit] & ~Bits.of(digit);
    }
    return unequal == 0;
  }
}
