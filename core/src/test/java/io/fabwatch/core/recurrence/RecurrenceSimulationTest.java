package io.fabwatch.core.recurrence;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * How often a healthy machine is accused, and a planted fault found. The method was settled on
 * seeds below 1,000. docs/measurements.md has the figures that this prints with {@code
 * -Dseeds=100}.
 */
class RecurrenceSimulationTest {
  private static final int FIRST_SEED = 1000;
  private static final int SEEDS = Integer.getInteger("seeds", 10);

  @Test
  void scatteredErrorsOverAWeekAccuseNothing() {
    long accusing =
        IntStream.range(FIRST_SEED, FIRST_SEED + 100)
            .mapToObj(
                seed ->
                    new SimulatedWeek(seed)
                        .scattered(List.of(5, 10, 20, 50).get(seed % 4), 7)
                        .brokenProgram(1)
                        .brokenProgram(1)
                        .brokenProgram(4)
                        .array(2)
                        .incidents())
            .filter(week -> week.stream().anyMatch(each -> each.scope() == Incident.Scope.FABRIC))
            .count();

    System.out.println(accusing + " of 100 healthy weeks had a parent of any kind");
    assertThat(accusing).isLessThanOrEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource({
    "peer,    6,  true,  0.5",
    "peer,    12, true,  0.9",
    "switch,  12, true,  0.6",
    "switch,  20, true,  0.9",
    "cabinet, 20, true,  0.6",
    "cabinet, 40, true,  0.9",
    "peer,    20, false, 0.7",
    "switch,  40, false, 0.6"
  })
  void aPlantedFaultIsFoundAndNothingElse(
      String part, int errors, boolean inventory, double share) {
    int size = part.equals("peer") ? 1 : part.equals("switch") ? 16 : 128;
    int found = 0;
    int wrong = 0;
    for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
      var week = new SimulatedWeek(seed).scattered(50, 2);
      int node = week.random.nextInt(SimulatedWeek.NODES);
      var from = SimulatedWeek.START.plus(Duration.ofHours(20));
      week.fault(other -> other / size == node / size, errors, from, Duration.ofHours(8));

      var named =
          (inventory ? week.incidents() : week.incidents(new Inventories(List.of())))
              .stream()
                  .filter(Incident::isRecurrence)
                  .flatMap(parent -> parent.verdict().suspects().stream())
                  .toList();
      if (named.equals(List.of(name(part, node, inventory)))) {
        found++;
      } else if (!named.isEmpty()) {
        wrong++;
      }
    }

    System.out.printf(
        "%s, %d errors, inventory %b: found in %d of %d, wrong in %d%n",
        part, errors, inventory, found, SEEDS, wrong);
    assertThat(found).isGreaterThanOrEqualTo((int) (share * SEEDS));
    assertThat(wrong).isLessThanOrEqualTo(SEEDS / 10);
  }

  private static String name(String part, int node, boolean inventory) {
    return switch (part) {
      case "peer" -> inventory ? "n" + node : "NIC " + SimulatedWeek.addressOf(node);
      case "switch" -> SimulatedWeek.switchOf(node);
      default -> SimulatedWeek.cabinetOf(node);
    };
  }
}
