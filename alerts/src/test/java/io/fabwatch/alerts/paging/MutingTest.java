package io.fabwatch.alerts.paging;

import static io.fabwatch.alerts.paging.IncidentBuilder.T0;
import static io.fabwatch.alerts.paging.IncidentBuilder.burst;
import static io.fabwatch.alerts.paging.IncidentBuilder.switchFault;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Cable;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.inventory.SwitchCables;
import io.fabwatch.core.maintenance.Maintenance;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MutingTest {
  private static final Instant END = T0.plusSeconds(3600);

  /** n0 to n3 are on sw0, and n4 to n7 on sw1. */
  private static final Inventory INVENTORY =
      new Inventories(
              IntStream.range(0, 8)
                  .mapToObj(
                      n ->
                          new Nic(
                              "c",
                              "n" + n,
                              "csv",
                              null,
                              0,
                              null,
                              Map.of("switch", "sw" + n / 4, "xname", "x" + n)))
                  .toList())
          .of("c");

  @Test
  void hostsExplainTheirOwnFaultsButNotThoseTheyOnlySuffer() {
    var window = window("N1.example.org,x2", List.of(), List.of());
    assertThat(explains(window, burst("a").on("n[4-7]").verdict(Verdict.Kind.NODE, "n2"))).isTrue();
    assertThat(explains(window, burst("a").on("n[1-2]").verdict(Verdict.Kind.NODE, "n5")))
        .isFalse();
    assertThat(explains(window, burst("a").on("n[1-2]"))).isTrue();
    assertThat(explains(window, burst("a").on("n[1-3]"))).isFalse();
    assertThat(explains(window, burst("a").on(""))).isFalse();
  }

  @Test
  void aSwitchAndAllItsNodesAreTheSameWork() {
    for (var window :
        List.of(window(" ", List.of(" sw0"), List.of()), window("n[0-3]", List.of(), List.of()))) {
      assertThat(explains(window, switchFault("p", "sw0"))).isTrue();
      assertThat(explains(window, switchFault("p", "sw1"))).isFalse();
      assertThat(
              explains(window, switchFault("p", "sw0").verdict(Verdict.Kind.SWITCH, "sw0", "sw1")))
          .isFalse();
      assertThat(explains(window, burst("a").verdict(Verdict.Kind.NODE, "n3"))).isTrue();
    }
    assertThat(explains(window("n[0-2]", List.of(), List.of()), switchFault("p", "sw0"))).isFalse();
  }

  @Test
  void aLinkByEitherEndCoversItsCableAndItsNodeButNotTheOtherRail() {
    Inventory rails =
        new Inventories(
                List.of(
                    leaf("Leaf0", "mlx5_0"),
                    leaf("leaf1", "mlx5_1"),
                    new Nic("c", "n1", "csv", "mlx5_0", 0, null, Map.of("switch", "Leaf0"))))
            .of("c");
    var own = burst("a").verdict(Verdict.Kind.CABLE, "Leaf0:6", "n1:mlx5_0").build();
    var other = burst("a").verdict(Verdict.Kind.CABLE, "leaf1:6", "n1:mlx5_1").build();
    for (String end : List.of("leaf0:6", "N1:mlx5_0")) {
      var window = Maintenance.of(null, "", List.of(), List.of(end), List.of(), T0, END, "a", "b");
      assertThat(window.explains(own, rails)).isTrue();
      assertThat(window.explains(other, rails)).isFalse();
      assertThat(window.nodes(rails)).containsExactly("n1");
    }
    assertThat(window("", List.of("Leaf0"), List.of()).explains(own, rails)).isTrue();
    assertThat(window("", List.of("Leaf0"), List.of()).explains(other, rails)).isFalse();
    assertThat(window("n1", List.of(), List.of()).explains(other, rails)).isTrue();
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                Maintenance.of(null, "", List.of(), List.of("leaf0"), List.of(), T0, END, "a", "b"))
        .withMessageContaining("SWITCH:PORT");
  }

  private static Nic leaf(String name, String device) {
    return new SwitchCables(name, true, 0, 0, Map.of("6", Cable.to(new Port("n1", device), true)))
        .row("c", null);
  }

  @Test
  void signaturesMustCoverAllThatWasPrinted() {
    var window = window(" ", List.of(), List.of("CANCELED"));
    assertThat(explains(window, burst("a").printing("CANCELED"))).isTrue();
    assertThat(explains(window, burst("a").printing("CANCELED", "UNDELIVERABLE"))).isFalse();
    assertThat(explains(window, burst("a").printing())).isFalse();
    assertThat(explains(window("", List.of(), List.of("mpich.ofi-poll")), burst("a"))).isTrue();
    assertThat(explains(window("n1", List.of(), List.of("mpich.ofi-poll")), burst("a").on("n2")))
        .isFalse();
  }

  @Test
  void aWindowOfAnotherClusterOrOfNothingExplainsNothing() {
    var elsewhere = Maintenance.of("other", "n1", List.of(), List.of(), T0, END, "ops", "work");
    assertThat(explains(elsewhere, burst("a").on("n1"))).isFalse();
    assertThat(explains(elsewhere, burst("a").on("n1").in("other"))).isTrue();
    assertThat(
            explains(
                new Maintenance(
                    "id", null, "", List.of(), List.of(), T0, END, "ops", "work", List.of()),
                burst("a")))
        .isFalse();
  }

  @Test
  void endingOnlyEverShortens() {
    var window = window("n1", List.of(), List.of());
    assertThat(window.endedAt(T0.plusSeconds(5)).end()).isEqualTo(T0.plusSeconds(5));
    assertThat(window.endedAt(END.plusSeconds(5))).isEqualTo(window);
    assertThat(window.endedAt(T0.minusSeconds(5)).isOpenAt(T0)).isFalse();
    assertThat(window.isOpenAt(T0)).isTrue();
    assertThat(window.isOpenAt(END)).isFalse();
  }

  @Test
  void saysWhatIsWrongWithAWindow() {
    assertRefused(
        "needs hosts, a switch, a link or a signature", () -> window(",", List.of(), List.of()));
    assertRefused("unbalanced", () -> window("n[1-", List.of(), List.of()));
    assertRefused("is no host name", () -> window("n*", List.of(), List.of()));
    assertRefused("must not be blank", () -> window("", List.of(""), List.of()));
    assertRefused(
        "an author", () -> Maintenance.of(null, "n1", List.of(), List.of(), T0, END, " ", "work"));
    assertRefused(
        "a reason", () -> Maintenance.of(null, "n1", List.of(), List.of(), T0, END, "ops", ""));
    assertRefused(
        "end after", () -> Maintenance.of(null, "n1", List.of(), List.of(), T0, T0, "ops", "work"));
  }

  private static void assertRefused(String reason, Runnable making) {
    assertThatIllegalArgumentException().isThrownBy(making::run).withMessageContaining(reason);
  }

  private static Maintenance window(String hosts, List<String> switches, List<String> signatures) {
    return Maintenance.of(null, hosts, switches, signatures, T0, END, "ops", "work");
  }

  private static boolean explains(Maintenance window, IncidentBuilder builder) {
    return window.explains(builder.build(), INVENTORY);
  }
}
