package dev.nonet.logic.demand;

import dev.nonet.model.CellSet;
import dev.nonet.model.Checkpoint;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Constraint;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Lists the constraints that a person reads together. */
final class JointDemands {
  private static final int MOST_CELLS_OF_A_RULE = 12;
  private static final int MOST_CELLS_OF_A_RUN = 7;
  private static final int MOST_PARTS = 24;

  /** Where more clues than this meet in a cell, nobody takes them two by two. */
  private static final int MOST_CLUES_ON_A_CELL = 6;

  private final Model model;
  private final List<Constraint> clues = new ArrayList<>();
  private final IdentityHashMap<Rule, List<Constraint>> partsOf = new IdentityHashMap<>();
  private final Set<List<Constraint>> found = new LinkedHashSet<>();

  private JointDemands(Model model) {
    this.model = model;
  }

  /** Returns each whole line, each two clues that meet, and each run of dots within a house. */
  static List<Demand> of(Model model, List<Demand> wholeRules, Checkpoint checkpoint) {
    JointDemands joints = new JointDemands(model);
    wholeRules.forEach(joints::addRule);
    joints.addCluesThatMeet(checkpoint);
    for (int house = 0; house < model.geometry().houseCount(); house++) {
      checkpoint.pass(joints.clues.size());
      joints.addRunsIn(model.geometry().cells(house));
    }
    return joints.found.stream().map(Demand::joint).toList();
  }

  private void addRule(Demand rule) {
    partsOf.put(rule.constraint().rule(), rule.parts());
    // A rule that reaches beyond the cells that it lists, as an indexer does, is no drawn clue.
    if (rule.cells().length <= rule.constraint().rule().cells().length) {
      rule.parts().stream().filter(it -> it.cells().length > 1).forEach(clues::add);
    }
    add(rule.parts(), MOST_CELLS_OF_A_RULE);
  }

  private void addCluesThatMeet(Checkpoint checkpoint) {
    Map<Integer, List<Constraint>> byCell = new TreeMap<>();
    for (Constraint clue : clues) {
      for (int cell : CellSet.of(clue.cells()).each()) {
        byCell.computeIfAbsent(cell, key -> new ArrayList<>()).add(clue);
      }
    }
    for (List<Constraint> met : byCell.values()) {
      checkpoint.poll();
      for (int i = 0; i < met.size() && met.size() <= MOST_CLUES_ON_A_CELL; i++) {
        for (int j = 0; j < i; j++) {
          add(completed(List.of(met.get(j), met.get(i))), MOST_CELLS_OF_A_RULE);
        }
      }
    }
  }

  private void addRunsIn(CellSet house) {
    List<Constraint> left = new ArrayList<>(clues);
    left.removeIf(it -> it.cells().length != 2 || !house.containsAll(CellSet.of(it.cells())));
    while (!left.isEmpty() && left.size() <= MOST_PARTS) {
      List<Constraint> run = new ArrayList<>(List.of(left.remove(0)));
      for (int i = 0; i < run.size(); i++) {
        CellSet ends = CellSet.of(run.get(i).cells());
        left.stream().filter(it -> ends.intersects(CellSet.of(it.cells()))).forEach(run::add);
        left.removeAll(run);
      }
      add(run, MOST_CELLS_OF_A_RUN);
    }
  }

  /** A list of ways would be wrong if it left out what the same rules ask of the same cells. */
  private List<Constraint> completed(List<Constraint> parts) {
    CellSet cells = Demand.joint(parts).cellSet();
    Set<Constraint> all = new LinkedHashSet<>(parts);
    for (Constraint part : parts) {
      partsOf.getOrDefault(part.rule(), List.of()).stream()
          .filter(it -> cells.containsAll(CellSet.of(it.cells())))
          .forEach(all::add);
    }
    return List.copyOf(all);
  }

  private void add(List<Constraint> parts, int mostCells) {
    if (parts.size() > 1
        && parts.size() <= MOST_PARTS
        && Demand.joint(parts).cells().length <= Math.min(mostCells, model.cellCount())) {
      found.add(parts);
    }
  }
}
