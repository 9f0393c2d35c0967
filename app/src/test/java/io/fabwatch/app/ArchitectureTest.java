package io.fabwatch.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Clock;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Maven keeps the modules' dependencies pointing at core; these rules hold the rest. */
class ArchitectureTest {
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("io.fabwatch");
  private static final String[] CORE =
      packages(
          "backfill",
          "correlation",
          "history",
          "paging",
          "event",
          "health",
          "incident",
          "inventory",
          "job",
          "maintenance",
          "node",
          "rollup",
          "state",
          "verdict");
  private static final String[] READERS = packages("parse", "rules", "input", "imports", "shipper");
  private static final String[] APP =
      packages(
          "alerts",
          "benchmark",
          "check",
          "cli",
          "config",
          "console",
          "demo",
          "html",
          "http",
          "load",
          "local",
          "report",
          "run");

  @Test
  void theCoreUsesOnlyItselfTheJdkAndItsStatisticsLibrary() {
    var allowed =
        Stream.concat(
                Stream.of(CORE),
                Stream.of("java..", "org.jspecify..", "org.apache.commons.math3.."))
            .toArray(String[]::new);

    classes()
        .that()
        .resideInAnyPackage(CORE)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .check(SOURCE);
  }

  @Test
  void domainCodeKnowsNoServers() {
    noClasses()
        .that()
        .resideInAnyPackage(CORE)
        .or()
        .resideInAnyPackage(READERS)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.apache.kafka..", "org.elasticsearch..", "java.net..", "io.javalin..")
        .check(SOURCE);
  }

  @Test
  void domainCodeTakesTimeAsAnArgument() {
    noClasses()
        .that()
        .resideInAnyPackage(CORE)
        .or()
        .resideInAnyPackage(READERS)
        .should()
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

  @Test
  void nothingDependsOnTheApp() {
    noClasses()
        .that()
        .resideOutsideOfPackages(APP)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(APP)
        .check(SOURCE);
  }

  private static String[] packages(String... names) {
    return Stream.of(names).map(name -> "io.fabwatch." + name).toArray(String[]::new);
  }
}
