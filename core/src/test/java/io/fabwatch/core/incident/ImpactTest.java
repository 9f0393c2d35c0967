package io.fabwatch.core.incident;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ImpactTest {
  private static final Instant NOON = Instant.parse("2025-03-04T12:00:00Z");
  private static final Inventory INVENTORY =
      new Inventories(
              IntStream.range(0, 4)
                  .mapToObj(
                      n ->
                          new Nic(
                              "c", "n" + n, "csv", null, 0, null, Map.of("switch", "s" + n / 2)))
                  .toList())
          .of("c");

  @Test
  void onlyTheRunThatWasInProgressIsAtStake() {
    var records =
        List.of(
            run("7", -600, -300, "n[0-3]"),
            run("7", -120, 1, "n[0-1]"),
            run("7", 2, 60, "n[2-3]"),
            run("8", -120, 1, "n3"));

    assertThat(impact(records).nodeHours()).isEqualTo(4.0);
  }

  @Test
  void allPartsOfAHeterogeneousJobCount() {
    assertThat(impact(List.of(run("7+0", -60, 5, "n0"), run("7+1", -60, 5, "n[1-2]"))).nodeHours())
        .isEqualTo(3.0);
  }

  @Test
  void theSuspectsSwitchComesFirstAndUnplacedNodesLast() {
    var switches = impact(List.of(run("7", -60, 5, "n[0-4]"))).switches();

    assertThat(switches).extracting(Impact.Switch::name).containsExactly("s1", "s0", null);
    assertThat(switches.get(0).nodes())
        .extracting(Impact.Node::part)
        .containsExactly(Impact.Part.SILENT, Impact.Part.SUSPECT);
    assertThat(switches.get(1).count(Impact.Part.REPORTER)).isEqualTo(2);
  }

  @Test
  void withNoRecordTheStakeIsUnknownAndNotZero() {
    assertThat(impact(List.of()).nodeHours()).isNull();
  }

  private static Impact impact(List<Job> records) {
    var verdict =
        new Verdict(Verdict.Kind.NODE, List.of("n3"), Verdict.Confidence.HIGH, "", List.of(), "");
    var incident =
        new Incident(
            "id",
            "c",
            Incident.Scope.JOB,
            List.of("7"),
            null,
            Incident.State.OPEN,
            NOON,
            NOON,
            2,
            2,
            "n[0-1]",
            List.of(),
            true,
            verdict,
            null,
            null,
            List.of());
    return Impact.of(incident, records, INVENTORY, Duration.ofMinutes(5));
  }

  private static Job run(String id, int fromMinute, int toMinute, String nodes) {
    return new Job(
        "c",
        id,
        null,
        null,
        null,
        null,
        null,
        null,
        NOON.plusSeconds(60L * fromMinute),
        NOON.plusSeconds(60L * toMinute),
        nodes,
        null);
  }
}
