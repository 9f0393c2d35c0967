package io.fabwatch.core.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.inventory.Cable;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.inventory.SwitchCables;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SerialChangesTest {
  private static final Instant MAY = Instant.parse("2025-05-01T00:00:00Z");
  private static final Instant JUNE = Instant.parse("2025-06-01T00:00:00Z");

  @Test
  void aNewNumberIsARepairOfItsNodeEvenAfterAnUnreadableOne() {
    var rows = List.of(nic("cxi0", JUNE, "B2"), nic("cxi0", null, "A1"), nic("cxi0", MAY, "N/A"));

    assertThat(SerialChanges.in(rows))
        .extracting(Repair::component, Repair::time, Repair::author)
        .containsExactly(tuple("n1", JUNE, "inventory"));
  }

  @Test
  void aFirstNumberTradedNamesAndAnotherSourcesSpellingAreNone() {
    var rows =
        List.of(
            nic("cxi0", null, "A1"),
            nic("cxi1", null, "B2"),
            nic("cxi0", MAY, "B2"),
            nic("cxi1", MAY, "A1"),
            nic("cxi2", MAY, "C3"),
            new Nic("c", "n1", "csv", "cxi0", 0, JUNE, Map.of("nic_serial", "b-2")));

    assertThat(SerialChanges.in(rows)).isEmpty();
  }

  @Test
  void aSwitchAndACableAreEachRepairedOnceHoweverManyReportIt() {
    var rows =
        List.of(
            onSwitch("n1", null, "S1"),
            onSwitch("n2", null, "S1"),
            onSwitch("n1", MAY, "S2"),
            onSwitch("n2", MAY, "S2"),
            cable("leaf", "spine", null, "K1"),
            cable("spine", "leaf", null, "K1"),
            cable("leaf", "spine", JUNE, "K2"),
            cable("spine", "leaf", JUNE, "K2"));

    assertThat(SerialChanges.in(rows)).map(Repair::component).containsExactly("sw0", "leaf:7");
  }

  @Test
  void anUndatedImportIsARepairAtTheTimeThatItOverwritesTheNumber() {
    var imports = new OverwrittenSerials();
    imports.add(nic("cxi0", null, "A1"), MAY);
    imports.add(nic("cxi0", null, "A1"), MAY.plusSeconds(60));
    imports.add(nic("cxi0", null, "B2"), JUNE);
    imports.add(nic("cxi0", null, "B2"), JUNE.plusSeconds(60));

    assertThat(imports.repairs()).map(Repair::time).containsExactly(JUNE);
  }

  private static Nic nic(String device, Instant from, String serial) {
    return new Nic("c", "n1", "sysfs", device, 0, from, Map.of("nic_serial", serial));
  }

  private static Nic onSwitch(String node, Instant from, String serial) {
    return new Nic(
        "c", node, "csv", null, 0, from, Map.of("switch", "sw0", "switch_serial", serial));
  }

  private static Nic cable(String near, String far, Instant from, String serial) {
    var cable = new Cable(new Port(far, "7"), false, 0, 0, 0, serial);
    return new SwitchCables(near, true, 0, 0, Map.of("7", cable)).row("c", from);
  }
}
