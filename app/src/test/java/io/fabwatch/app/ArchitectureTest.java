package io.fabwatch.app;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.elements.ClassesShould;
import io.fabwatch.core.inventory.Ipv6;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Maven keeps the modules' dependencies pointing at core; these rules hold the rest. */
class ArchitectureTest {
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("io.fabwatch");
  private static final String[] DOMAIN = {
    "io.fabwatch.core..",
    "io.fabwatch.history..",
    "io.fabwatch.alerts.paging..",
    "io.fabwatch.alerts.hooks.."
  };

  @Test
  void noModulesOrPackagesFormACycle() {
    slices().matching("io.fabwatch.(*)..").should().beFreeOfCycles().check(SOURCE);
    slices().matching("io.fabwatch.(**)").should().beFreeOfCycles().check(SOURCE);
  }

  @Test
  void everyPackageStartsWithItsModuleAndSaysWhatItHolds() throws IOException {
    assertThat(sourceFiles())
        .isNotEmpty()
        .allSatisfy(
            file -> {
              var module = file.getName(1).toString();
              assertThat(file)
                  .startsWithRaw(
                      Path.of("..", module, "src/main/java/io/fabwatch", module.replace("-", "")));
              assertThat(file.resolveSibling("package-info.java")).exists();
            });
  }

  @Test
  void noTwoSourceFilesShareAName() throws IOException {
    assertThat(sourceFiles())
        .map(file -> file.getFileName().toString())
        .filteredOn(name -> !name.equals("package-info.java"))
        .doesNotHaveDuplicates();
  }

  @Test
  void theBenchmarksAreOffTheClassPathOfTheOtherCommands() {
    assertThat(SOURCE.containPackage("io.fabwatch.benchmarks")).isFalse();
  }

  @Test
  void theDomainUsesOnlyItselfTheJdkAndItsLibraries() {
    var allowed = new ArrayList<>(List.of(DOMAIN));
    allowed.addAll(List.of("java..", "org.jspecify..", "org.apache.commons.math3.."));

    classes()
        .that()
        .resideInAnyPackage(DOMAIN)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed.toArray(String[]::new))
        .check(SOURCE);
  }

  @Test
  void theDomainAndTheReadersKnowNoServers() {
    domainAndReaders()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.apache.kafka..", "org.elasticsearch..", "java.net..", "io.javalin..")
        // Ipv6 uses java.net only to parse literals.
        .check(SOURCE.that(not(equivalentTo(Ipv6.class))));
  }

  @Test
  void theDomainAndTheReadersTakeTimeAsAnArgument() {
    domainAndReaders()
        .callMethod(Instant.class, "now")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .dependOnClassesThat()
        .areAssignableTo(Clock.class)
        .check(SOURCE);
  }

  /** All of ingest reads text, but for the packages that follow files and publish. */
  private static ClassesShould domainAndReaders() {
    return noClasses()
        .that()
        .resideInAPackage("io.fabwatch.ingest..")
        .and()
        .resideOutsideOfPackages("..ingest.ship", "..ingest.publish")
        .or()
        .resideInAnyPackage(DOMAIN)
        .should();
  }

  private static List<Path> sourceFiles() throws IOException {
    var files = new ArrayList<Path>();
    try (var modules = Files.list(Path.of(".."))) {
      for (var root :
          modules.map(module -> module.resolve("src/main/java")).filter(Files::exists).toList()) {
        try (var walk = Files.walk(root)) {
          walk.filter(Files::isRegularFile).forEach(files::add);
        }
      }
    }
    return files;
  }
}
