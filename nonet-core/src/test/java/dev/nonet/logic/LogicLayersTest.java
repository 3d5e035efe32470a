package dev.nonet.logic;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Finding, evidence and wording stay apart, and the API stays above all three. */
class LogicLayersTest {
  private static final String LOGIC = "dev.nonet.logic";

  /** Stands for the package itself among its subpackages. */
  private static final String API = "";

  /** What each subpackage may use of the others. */
  private static final Map<String, Set<String>> MAY_USE =
      Map.ofEntries(
          Map.entry("board", Set.of()),
          Map.entry("evidence", Set.of("board")),
          Map.entry("pattern", Set.of("board", "evidence")),
          Map.entry("unique", Set.of("board", "evidence")),
          Map.entry("als", Set.of("board", "evidence")),
          Map.entry("rule", Set.of("board", "evidence")),
          Map.entry("chain", Set.of("board", "evidence", "als")),
          Map.entry("forcing", Set.of("board", "evidence", "pattern", "chain")),
          Map.entry(
              "catalog",
              Set.of("board", "evidence", "pattern", "unique", "als", "rule", "chain", "forcing")),
          Map.entry("wording", Set.of("board", "evidence")),
          Map.entry(API, Set.of("board", "evidence", "catalog", "wording")));

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(LOGIC);

  private static String layer(JavaClass type) {
    String name = type.getPackageName();
    return name.equals(LOGIC) ? API : name.substring(LOGIC.length() + 1);
  }

  private static List<Dependency> usesWithinLogic(String layer) {
    return CLASSES.stream()
        .filter(type -> layer(type).equals(layer))
        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
        .filter(use -> use.getTargetClass().getPackageName().startsWith(LOGIC))
        .toList();
  }

  @Test
  void everySubpackageHasItsPlace() {
    assertThat(CLASSES).map(LogicLayersTest::layer).hasSameElementsAs(MAY_USE.keySet());
  }

  @Test
  void eachUsesOnlyWhatItMay() {
    MAY_USE.forEach(
        (layer, others) ->
            assertThat(usesWithinLogic(layer))
                .filteredOn(use -> !layer(use.getTargetClass()).equals(layer))
                .filteredOn(use -> !others.contains(layer(use.getTargetClass())))
                .map(Dependency::getDescription)
                .isEmpty());
  }

  /** Without the candidates and the compiled rules, wording can do no search of its own. */
  @Test
  void wordingKnowsOfTheBoardOnlyLiteralsAndDemands() {
    assertThat(usesWithinLogic("wording"))
        .map(Dependency::getTargetClass)
        .filteredOn(type -> layer(type).equals("board"))
        .map(JavaClass::getSimpleName)
        .isNotEmpty()
        .isSubsetOf("Literal", "Demand");
  }
}
