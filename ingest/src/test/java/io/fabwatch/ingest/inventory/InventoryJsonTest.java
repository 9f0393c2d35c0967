package io.fabwatch.ingest.inventory;

import static io.fabwatch.ingest.inventory.ImportedInventory.read;
import static io.fabwatch.ingest.inventory.ImportedInventory.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.inventory.Nic;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InventoryJsonTest {
  private static final String FIRST =
      """
      {"Node": "N1.site.org", "device": "cxi0", "shs": 2.10, "nic_address": 4660, "rack": null}""";
  private static final String SECOND =
      """
      {"node": "n2", "lid": [7, 0, "0x10"], "Liquid Cooled": true}""";
  private static final String COMPONENTS =
      """
      {"Components": [
        {"ID": "x1200c3s5b0", "Type": "NodeBMC", "State": "Ready"},
        {"ID": "x1200c3s5b0n1", "Type": "Node", "State": "Ready", "Flag": "OK", "Role": "Compute",
         "NID": 2417, "NetType": "Sling", "Arch": "X86", "Class": "Mountain"}]}
      """;
  private static final String HARDWARE =
      """
      [{"ID": "x1200c3s5b0n1p0", "Type": "Processor",
        "PopulatedFRU": {"Type": "Processor", "ProcessorFRUInfo": {"Model": "EPYC 7763  "}}},
       {"ID": "x1200c3s5b0n10p0", "Type": "Processor",
        "PopulatedFRU": {"Type": "Processor", "ProcessorFRUInfo": {"Model": "Another node's"}}},
       {"ID": "x1200c3s5b0n1h0", "Type": "NodeHsnNic",
        "PopulatedFRU": {"NodeHsnNicFRUInfo": {"PartNumber": "P100-01"}}},
       {"ID": "x1200c3s5b0n1h1", "Type": "NodeHsnNic", "Status": "Empty"}]
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[%s,\n%s]",
        "%s\r\n\r\n%s\r\n",
        "{\"tags\": [\"a\"], \"nics\": [%s, %s]}",
        "[%s][%s]"
      })
  void readsEveryLayout(String layout) {
    assertThat(rows(layout.formatted(FIRST, SECOND)))
        .containsExactly(
            "json n1 cxi0 {nic_address=0x1234, shs=2.10}",
            "json n2 - {lid=7,16, liquid_cooled=true}");
  }

  @Test
  void aWrapperDatesTheRowsThatHaveNoDate() {
    assertThat(
            read(
                """
                {"valid_from": "2025-03-04",
                 "nodes": [{"node": "n1"}, {"node": "n2", "valid_from": "2025-05-06"}]}
                """))
        .extracting(Nic::node, Nic::validFrom)
        .containsExactly(
            tuple("n1", Instant.parse("2025-03-04T00:00:00Z")),
            tuple("n2", Instant.parse("2025-05-06T00:00:00Z")));
  }

  @Test
  void reportsEveryBadObjectWithItsLine() {
    assertThatThrownBy(
            () ->
                read(
                    """
                    [{"node": "n1", "nic_address": 1.2E+05},
                     {"host": "n2"},
                     {"node": "n3", "nics": [{"device": "cxi0"}]},
                     {"node": "n4", "shs": "1", "SHS": "2"}]
                    """))
        .hasMessageContainingAll(
            "inv:1: 'nic_address' is '1.2E+05'",
            "inv:2: no key 'node'",
            "inv:3: 'nics' holds an object",
            "inv:4: two keys are named 'shs'");
    assertThatThrownBy(() -> read("[" + FIRST + ",\n" + SECOND))
        .hasMessage("inv:2: bad JSON: Unexpected end-of-input: expected close marker for Array");
  }

  @Test
  void hsmNamesANodeByItsNid() {
    assertThat(rows(COMPONENTS))
        .containsExactly(
            "hsm nid002417 - {cabinet_class=Mountain, role=Compute, xname=x1200c3s5b0n1}");
  }

  @Test
  void hsmHardwareNeedsTheComponentsToNameItsNodes() {
    assertThat(rows(HARDWARE + COMPONENTS))
        .containsExactly(
            "hsm nid002417 - {cabinet_class=Mountain, cpu=EPYC 7763, nic_part_number=P100-01,"
                + " role=Compute, xname=x1200c3s5b0n1}");
    assertThatThrownBy(() -> read(HARDWARE))
        .hasMessageContaining("cat components.json hardware.json");
  }
}
