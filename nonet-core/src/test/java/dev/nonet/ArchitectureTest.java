package dev.nonet;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** A package may use those before it. One that is not listed belongs to its parent. */
  private static final List<String> ORDER =
      List.of(
          "puzzle",
          "model",
          "engine",
          "engine.reference",
          "engine.search",
          "engine.propagation",
          "engine.learning",
          "engine.hybrid",
          "engine.bands",
          "engine.sliced",
          "transform",
          "solve",
          "solve.clues",
          "format",
          "logic",
          "rate",
          "generate",
          "diagnose");

  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/dev/nonet/circuits/"))
          .importPackages("dev.nonet");

  private static int rank(JavaClass type) {
    for (int rank = ORDER.size() - 1; rank >= 0; rank--) {
      if (type.getName().startsWith("dev.nonet." + ORDER.get(rank) + ".")) {
        return rank;
      }
    }
    return -1;
  }

  @Test
  void everyPackageHasItsPlace() {
    assertThat(CORE).filteredOn(type -> rank(type) < 0).isEmpty();
  }

  @Test
  void packagesUseOnlyEarlierOnes() {
    assertThat(CORE)
        .flatMap(JavaClass::getDirectDependenciesFromSelf)
        .filteredOn(use -> rank(use.getTargetClass()) > rank(use.getOriginClass()))
        .map(Dependency::getDescription)
        .isEmpty();
  }

  @Test
  void theApiShowsNoHiddenType() {
    assertThat(CORE)
        .filteredOn(ArchitectureTest::isApi)
        .flatMap(JavaClass::getMembers)
        .filteredOn(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
        .flatMap(JavaMember::getAllInvolvedRawTypes)
        .filteredOn(type -> type.getName().startsWith("dev.nonet.") && !isApi(type))
        .isEmpty();
  }

  private static boolean isApi(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getPackageName().matches("dev\\.nonet\\.(?!engine|model)\\w+");
  }

  @Test
  void noStaticFieldCanBeReassigned() {
    fields().that().areStatic().should().beFinal().check(CORE);
  }
}
