package dev.nonet;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.InstanceofCheck;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.nonet.format.Puzzles;
import dev.nonet.logic.evidence.Consequence;
import dev.nonet.logic.evidence.DemandArgument;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.Solver;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The layers within {@code puzzle}, {@code format} and {@code logic}. */
class SubpackageLayersTest {
  private static final String FAMILY = "a family of rules";
  private static final String DIMENSIONS = "puzzle.dimensions";

  /** What each subpackage may use of the others. All may use the API and the dimensions. */
  private static final Map<String, Set<String>> MAY_USE =
      Map.ofEntries(
          Map.entry("puzzle", Set.of("puzzle.packed", "puzzle.rules", "puzzle.rules.type")),
          Map.entry("puzzle.packed", Set.of()),
          Map.entry(DIMENSIONS, Set.of()),
          Map.entry("puzzle.constraint", Set.of()),
          Map.entry("puzzle.rules.type", Set.of("puzzle.constraint")),
          Map.entry(FAMILY, Set.of("puzzle.constraint", "puzzle.rules.type")),
          Map.entry("puzzle.rules", Set.of("puzzle.constraint", "puzzle.rules.type", FAMILY)),
          Map.entry("format.spi", Set.of("format.cells")),
          Map.entry("format.text", Set.of("puzzle.packed")),
          Map.entry("format.cells", Set.of("format.text")),
          Map.entry(
              "format.rules",
              Set.of("format.text", "format.cells", "puzzle.rules", "puzzle.rules.type")),
          Map.entry("format.codec", Set.of("format.spi", "format.text", "format.cells")),
          Map.entry(
              "format.mapping", Set.of("puzzle.constraint", "puzzle.rules", "puzzle.rules.type")),
          Map.entry("format.fields", sharedAnd()),
          Map.entry("format.grid", sharedAnd("format.fields")),
          Map.entry("format.table", sharedAnd("format.fields")),
          Map.entry("format.apps", sharedAnd()),
          Map.entry("format.solo", sharedAnd()),
          Map.entry("format.iss", forSetters(FAMILY)),
          Map.entry("format.link", sharedAnd()),
          Map.entry("format.fpuzzles", forSetters("format.link")),
          Map.entry("format.sudokumaker", forSetters("format.link")),
          Map.entry("format.sudokupad", forSetters("format.link")),
          Map.entry(
              "format.registry",
              sharedAnd(
                  "format.fields",
                  "format.grid",
                  "format.table",
                  "format.apps",
                  "format.solo",
                  "format.iss",
                  "format.fpuzzles",
                  "format.sudokumaker",
                  "format.sudokupad")),
          Map.entry("format", sharedAnd("format.registry")),
          Map.entry("logic.demand", Set.of("puzzle.constraint")),
          Map.entry("logic.board", Set.of("puzzle.constraint", "logic.demand")),
          Map.entry("logic.evidence", Set.of("puzzle.constraint", "logic.demand", "logic.board")),
          Map.entry("logic.pattern", evidenceAnd()),
          Map.entry("logic.fish", evidenceAnd()),
          Map.entry("logic.unique", evidenceAnd()),
          Map.entry("logic.als", evidenceAnd()),
          Map.entry("logic.argument", evidenceAnd("puzzle.constraint")),
          Map.entry("logic.rule", evidenceAnd("puzzle.constraint", "logic.argument")),
          Map.entry("logic.chain", evidenceAnd("logic.als")),
          Map.entry("logic.forcing", evidenceAnd("logic.pattern", "logic.chain")),
          Map.entry(
              "logic.search",
              evidenceAnd(
                  "logic.pattern",
                  "logic.fish",
                  "logic.unique",
                  "logic.als",
                  "logic.rule",
                  "logic.chain",
                  "logic.forcing")),
          Map.entry(
              "logic.wording",
              evidenceAnd("puzzle.constraint", "puzzle.rules", "puzzle.rules.type")),
          Map.entry("logic", evidenceAnd("puzzle.constraint", "logic.search", "logic.wording")));

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.nonet.puzzle", "dev.nonet.format", "dev.nonet.logic");

  /** Returns the layers that all families of formats share, and some more. */
  private static Set<String> sharedAnd(String... more) {
    Set<String> layers = new HashSet<>(List.of(more));
    layers.addAll(
        List.of("format.spi", "format.text", "format.cells", "format.rules", "format.codec"));
    return layers;
  }

  private static Set<String> forSetters(String... more) {
    Set<String> layers = sharedAnd(more);
    layers.addAll(
        List.of("format.mapping", "puzzle.constraint", "puzzle.rules", "puzzle.rules.type"));
    return layers;
  }

  private static Set<String> evidenceAnd(String... more) {
    Set<String> layers = new HashSet<>(List.of(more));
    layers.addAll(List.of("logic.demand", "logic.board", "logic.evidence"));
    return layers;
  }

  private static String layer(JavaClass type) {
    String name = type.getPackageName().replace("dev.nonet.", "");
    return name.startsWith("puzzle.rules.") && !MAY_USE.containsKey(name) ? FAMILY : name;
  }

  private static boolean isAllowed(Dependency use) {
    JavaClass origin = use.getOriginClass();
    JavaClass target = use.getTargetClass();
    return origin.getPackageName().equals(target.getPackageName())
        || layer(target).equals(DIMENSIONS)
        || !target.getPackageName().matches("dev\\.nonet\\.(puzzle|format|logic)\\..+")
        || MAY_USE.getOrDefault(layer(origin), Set.of()).contains(layer(target));
  }

  @Test
  void everySubpackageHasItsPlace() {
    assertThat(CLASSES.stream().map(SubpackageLayersTest::layer).distinct())
        .containsExactlyInAnyOrderElementsOf(MAY_USE.keySet());
  }

  /** Each API package is a face of its subpackages, which use its types in turn. */
  @Test
  void theLayersFormNoCycle() {
    Set<String> placed = new HashSet<>();
    for (int round = 0; round < MAY_USE.size(); round++) {
      MAY_USE.forEach(
          (layer, below) -> {
            if (placed.containsAll(below)) {
              placed.add(layer);
            }
          });
    }
    assertThat(placed).isEqualTo(MAY_USE.keySet());
  }

  @Test
  void subpackagesUseOnlyThoseBelowThem() {
    assertThat(CLASSES)
        .flatMap(JavaClass::getDirectDependenciesFromSelf)
        .filteredOn(use -> !isAllowed(use))
        .map(Dependency::getDescription)
        .isEmpty();
  }

  /** Java 17 cannot check that the cases of a sealed type are complete. */
  @ParameterizedTest
  @ValueSource(classes = {Evidence.class, DemandArgument.class, Consequence.class})
  void wordingHasACaseForEachRecord(Class<?> root) {
    List<JavaClass> cases =
        CLASSES.stream()
            .filter(type -> layer(type).equals("logic.wording"))
            .flatMap(type -> type.getMethods().stream())
            .filter(method -> Set.of("tell", "of").contains(method.getName()))
            .flatMap(method -> method.getInstanceofChecks().stream())
            .map(InstanceofCheck::getRawType)
            .toList();
    assertThat(CLASSES.get(root).getAllSubclasses())
        .filteredOn(JavaClass::isRecord)
        .isNotEmpty()
        .isSubsetOf(cases);
  }

  /** Without the candidates and the compiled rules, wording can do no search of its own. */
  @Test
  void wordingKnowsOfTheBoardOnlyLiteralsAndDemands() {
    assertThat(CLASSES)
        .filteredOn(type -> layer(type).equals("logic.wording"))
        .flatMap(JavaClass::getDirectDependenciesFromSelf)
        .map(Dependency::getTargetClass)
        .filteredOn(type -> Set.of("logic.board", "logic.demand").contains(layer(type)))
        .map(JavaClass::getSimpleName)
        .isNotEmpty()
        .isSubsetOf("Literal", "Demand", "Derivation");
  }

  /** Reads and solves a classic puzzle, with whatever class loader has loaded it. */
  public static final class ClassicRun implements Runnable {
    @Override
    public void run() {
      Puzzle puzzle =
          Puzzles.parse(
              ".4.....51.2...4...56...13.....6.5..87...2...54..9.8.....14...97...8...4.89.....3.");
      Solver.create().solve(puzzle).solution().orElseThrow();
    }
  }

  /** Loading them would add to the start-up of every command. */
  @Test
  void aClassicPuzzleLoadsNoRuleAndNoTable() throws Exception {
    URL[] path =
        Stream.of(Puzzle.class, ClassicRun.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .toArray(URL[]::new);
    List<String> loaded = new ArrayList<>();
    try (URLClassLoader loader =
        new URLClassLoader(path, ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            loaded.add(name);
            return super.findClass(name);
          }
        }) {
      loader
          .loadClass(ClassicRun.class.getName())
          .asSubclass(Runnable.class)
          .getConstructor()
          .newInstance()
          .run();
    }
    assertThat(loaded)
        .contains(Solver.class.getName())
        .noneMatch(
            name ->
                name.contains(".puzzle.rules.")
                    || name.contains(".format.mapping.")
                    || name.contains(".format.apps."));
  }
}
