package io.fabwatch.ingest.inventory;

import static io.fabwatch.ingest.inventory.ImportedInventory.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.core.inventory.Nic;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InventoryRowsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nic_address | 0x04AAF2           | 0x4aaf2
          nic_address | 305906.0           | 0x4aaf2
          nic_address | 0                  | 0x0
          nic_address | 0xffffffff         |
          lid         | 0x1b, 0, 28        | 27,28
          lid         | 65535              |
          lid         | N/A                |
          ip          | 10.1.0.7/16,FD00::7 | 10.1.0.7,fd00::7
          gid         | fe80::c42:a103:0:7 | fe80:0000:0000:0000:0c42:a103:0000:0007
          gid         | ::ffff:10.1.0.7    | 0000:0000:0000:0000:0000:ffff:0a01:0007
          gid         | fe80::             |
          """)
  void anAddressHasOneSpelling(String column, String written, String kept) {
    assertThat(read("node;" + column + "\nn1;" + written).get(0).attributes().get(column))
        .isEqualTo(kept);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nic_address | 1.2E+05
          nic_address | 305,906
          nic_address | 4aaf2
          nic_address | 01234
          lid         | -3
          lid         | 1.024
          lid         | 99999999
          ip          | 10.1.0.256
          ip          | 10100007
          ip          | fd00::1::2
          gid         | fe80:1:2
          """)
  void aMangledAddressIsRefused(String column, String written) {
    assertThatThrownBy(() -> read("node;" + column + "\nn1;" + written))
        .hasMessageStartingWith("inv:2: '" + column + "' is '" + written + "'; write it as ");
  }

  @Test
  void whatIsWrittenReadsBackTheSame() {
    List<Nic> nics =
        read(
            """
            {"cluster": "a", "node": "n1", "lid": [1, 2], "source": "the \\"CMDB\\""}
            {"cluster": "a", "node": "n1", "lid": 3}
            {"cluster": "b", "node": "n1", "device": "cxi0", "valid_from": "2025-03-04T05:06:07Z"}
            """);
    assertThat(nics).hasSize(3);
    assertThat(read(InventoryCsv.write(nics))).isEqualTo(nics);
  }

  @Test
  void anUnknownFormatGetsTheListOfFormats() {
    assertThatThrownBy(() -> read("Linux n1 5.14.21\n"))
        .hasMessageContainingAll("inv:1: ", "CSV", "JSON", "topology.conf", "cxi_stat");
  }
}
