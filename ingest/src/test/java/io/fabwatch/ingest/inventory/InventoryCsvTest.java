package io.fabwatch.ingest.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.inventory.Nic;
import io.fabwatch.ingest.text.Times;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InventoryCsvTest {
  private static final String CLEAN =
      "node,device,shs,Rack Row,valid_from\nn1,cxi0,2.10,a,2025-03-04\nn2,cxi0,2.2.0,,\n";

  @Test
  void everyOtherColumnIsAnAttribute() {
    assertThat(read(CLEAN))
        .containsExactly(
            new Nic(
                "default",
                "n1",
                "csv",
                "cxi0",
                0,
                Instant.parse("2025-03-04T00:00:00Z"),
                Map.of("shs", "2.10", "rack_row", "a")),
            new Nic("default", "n2", "csv", "cxi0", 0, null, Map.of("shs", "2.2.0")));
  }

  static Stream<String> savedVariants() {
    return Stream.of(
        CLEAN.replace(',', ';'),
        CLEAN.replace(',', '\t'),
        CLEAN.replace(",", " , ").replace("\n", "\r\n"),
        CLEAN.replace("n1,", "\"N1.site.org\",").replace("node", "\"Node\""),
        "sep=,\nInventory, March\n\n" + CLEAN + ",,,,\n# spare nodes follow\n",
        CLEAN.replace("\n", ",,\n"),
        CLEAN + "Total,,4.3,,\n",
        CLEAN + CLEAN);
  }

  @ParameterizedTest
  @MethodSource("savedVariants")
  void readsItAsPeopleSaveIt(String text) {
    assertThat(read(text)).isEqualTo(read(CLEAN));
  }

  @Test
  void aNodeCellMayBeAHostlistAndAddressesTellNicsApart() {
    assertThat(read("node,ip\nn[1-2],\nn3,10.0.0.1\nn3,10.0.1.1\n"))
        .extracting(Nic::node, Nic::ordinal)
        .containsExactly(tuple("n1", 0), tuple("n2", 0), tuple("n3", 0), tuple("n3", 1));
  }

  @Test
  void reportsEveryBadRowWithItsLine() {
    assertThatThrownBy(
            () ->
                read(
                    CLEAN
                        + "\nn3,cxi0,2,,03/04/2025\n,cxi0,2,,\nn2,cxi0,9,,\nn4,cxi0\nn5,cxi0,2,,,extra\n"))
        .hasMessageContainingAll(
            "inv.csv:5: 'valid_from' is '03/04/2025'",
            "inv.csv:6: 'node' is empty",
            "inv.csv:7: n2 differs from line 3",
            "inv.csv:8: the row has 2 cells",
            "inv.csv:9: cell 6 ('extra')");
  }

  @Test
  void needsAHeader() {
    assertThatThrownBy(() -> read("n1,cxi0\n")).hasMessageContaining("inv.csv:1: no header");
    assertThatThrownBy(() -> read("node,shs,SHS\n"))
        .hasMessageContaining("two columns are named 'shs'");
  }

  private static List<Nic> read(String text) {
    return InventoryFiles.read("inv.csv", text, "default", new Times(ZoneOffset.UTC), note -> {});
  }
}
