package io.fabwatch.streams.topology;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Incident;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The faults of a simulated subnet in the live topology, as time passes. */
class LinkStateTest {
  @TempDir Path state;
  private final SimulatedSubnet subnet = new SimulatedSubnet(2);

  @Test
  void liveInAnyOrderAnalyzeAndBackfillAgree() {
    subnet.flap("leaf3", 2, 3).fails("1", "n[1-8]").after(ofHours(3));
    subnet.flap("leaf1", 12, 2).fails("2", "n[4-5]").after(ofHours(3));
    subnet.powerOff("spine1").seconds(9).fails("3", "n[1-8]").seconds(99).powerOn("spine1");
    subnet.after(ofHours(3)).unplug("leaf2", 1).seconds(9).fails("4", "n[1-2]");
    subnet.after(ofDays(4)).fails("5", "n[7-8]");
    var local = new LocalEngine();
    subnet.tell(local);
    var expected = local.incidents();
    Collections.shuffle(subnet.lines, new Random(1));

    try (var live = new DrivenTopology(state)) {
      int half = subnet.lines.size() / 2;
      live.lines(subnet.lines.subList(0, half));
      live.pass(ofMinutes(1));
      subnet.tell(live);

      assertThat(expected).filteredOn(Incident::page).hasSize(4);
      assertThat(live.incidents()).isEqualTo(expected);
    }
    assertThat(local.backfilled()).isEqualTo(expected.stream().map(Incident::closed).toList());
  }

  @Test
  void aSwitchsPageFiresForAsLongAsItIsDownAndThenAllIsForgotten() {
    try (var live = new DrivenTopology(state)) {
      var onCall = new OnCall(live);
      subnet.at(live.now()).powerOff("leaf3").fails("7", "n[4-5]").tell(live);
      onCall.waits(ofMinutes(1));
      live.pass(ofDays(3));
      onCall.waits(ofMinutes(1));

      assertThat(onCall.lastHeard().isFiring()).isTrue();
      assertThat(onCall.lastHeard().incident().jobs()).containsExactly("7");

      subnet.lines.clear();
      live.lines(subnet.at(live.now()).powerOn("leaf3").lines);
      onCall.waits(ofMinutes(6));

      assertThat(onCall.wokenFor()).containsExactly("switch [leaf3]");
      assertThat(onCall.lastHeard().isFiring()).isFalse();
      assertThat(onCall.lastHeard().incident().verdict().summary()).endsWith("It is up again.");

      var published = onCall.incidents.keySet().stream().toList();
      live.pass(ofDays(3));
      onCall.waits(ofMinutes(1));

      assertThat(onCall.incidents).containsOnlyKeys(published);
      assertThat(live.rows()).doesNotContainKey("cluster-port-events");
    }
  }
}
