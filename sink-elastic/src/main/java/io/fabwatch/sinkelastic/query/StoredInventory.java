package io.fabwatch.sinkelastic.query;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.Search;
import java.io.IOException;
import java.util.List;

/** The stored inventory, which is read again only when it has changed. */
public final class StoredInventory {
  private final DocumentScanner scanner;
  private String stamp = "";
  private Inventories inventories = new Inventories(List.of());

  public StoredInventory(DocumentScanner scanner) {
    this.scanner = scanner;
  }

  public synchronized Inventories current() throws IOException {
    // Every write takes a new sequence number, and every deletion takes one away.
    ObjectNode search = new Search(0).body();
    search.putObject("aggs").putObject("writes").putObject("stats").put("field", "_seq_no");
    String latest =
        scanner
            .elastic()
            .query(scanner.indices().all(Topic.INVENTORY), search)
            .path("aggregations")
            .toString();
    if (!latest.equals(stamp)) {
      inventories = new Inventories(scanner.inventory());
      stamp = latest;
    }
    return inventories;
  }
}
