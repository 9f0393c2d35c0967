package io.fabwatch.console.ticket;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Cable;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.inventory.SwitchCables;
import io.fabwatch.core.job.Job;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.sinkelastic.client.DocumentReader;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Node n1 is on leaf1, n2 on leaf2 and n3 on leaf3. Each leaf's port 9 leads to the spine. */
class RunFaultsTest {
  private static final Instant TIME = Instant.parse("2025-05-01T00:00:00Z");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n[1-2] | cable  | leaf1:9 spine:1  | true
          n1     | cable  | leaf1:9 spine:1  | false
          n[1-2] | cable  | leaf3:9 spine:3  | false
          n1     | cable  | leaf1:1 n1:ib0   | true
          n[2-3] | cable  | leaf1:1 n1:ib0   | false
          n[1-2] | switch | spine            | true
          n1     | switch | spine            | false
          n1     | switch | leaf1            | true
          n[1-2] | switch | leaf3            | false
          """)
  void aFaultIsListedOnlyIfTheRunsTrafficMayCrossIt(
      String nodes, String kind, String suspects, boolean listed) {
    var run = new Job("c", "1", null, null, null, null, null, null, TIME, null, nodes, null);

    assertThat(new RunFaults(run, inventory()).liesOnPath(incident(kind, suspects)))
        .isEqualTo(listed);
  }

  private static Inventory inventory() {
    var rows = new ArrayList<Nic>();
    for (int i = 1; i <= 3; i++) {
      var cables =
          Map.of(
              "1",
              Cable.to(new Port("n" + i, "ib0"), true),
              "9",
              Cable.to(new Port("spine", "" + i), false));
      rows.add(new SwitchCables("leaf" + i, false, i, i, cables).row("c", null));
      rows.add(new Nic("c", "n" + i, "csv", "ib0", 0, null, Map.of("switch", "leaf" + i)));
    }
    return new Inventories(rows).of("c");
  }

  private static Incident incident(String kind, String suspects) {
    var json =
        PublicJson.object()
            .put("scope", "fabric")
            .put("state", "closed")
            .put("start", "" + TIME)
            .put("end", "" + TIME);
    var verdict = json.putObject("verdict").put("kind", kind).put("confidence", "high");
    Stream.of(suspects.split(" ", -1)).forEach(verdict.putArray("suspects")::add);
    return DocumentReader.incident(json);
  }
}
