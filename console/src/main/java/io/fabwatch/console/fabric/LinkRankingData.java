package io.fabwatch.console.fabric;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.console.report.HistoryCsv;
import io.fabwatch.history.LinkRanking;
import io.fabwatch.schemas.json.ActionJson;
import io.fabwatch.schemas.json.PublicJson;
import java.util.List;

/** The ranking of links for programs and spreadsheets. */
public final class LinkRankingData {
  private static final List<String> COLUMNS =
      List.of(
          "kind",
          "name",
          "cluster",
          "faults",
          "jobs",
          "candidate",
          "chance",
          "flagged",
          "down",
          "last_fault",
          "faults_before_repair");

  private LinkRankingData() {}

  public static ObjectNode json(LinkRanking ranking) {
    ObjectNode json = PublicJson.object();
    json.putArray("links").addAll(ranking.links().stream().map(row -> json("link", row)).toList());
    json.putArray("switches")
        .addAll(ranking.switches().stream().map(row -> json("switch", row)).toList());
    return json;
  }

  public static String csv(LinkRanking ranking) {
    return HistoryCsv.table(
        COLUMNS, json(ranking).valueStream().flatMap(JsonNode::valueStream).toList());
  }

  private static ObjectNode json(String kind, LinkRanking.Row row) {
    ObjectNode json = PublicJson.object().put("kind", kind).put("name", FabricText.name(row));
    row.names().forEach(json.putArray("suspects")::add);
    return json.put("cluster", row.cluster())
        .put("faults", row.faults())
        .put("jobs", row.jobs())
        .put("candidate", row.candidate())
        .put("chance", row.chance())
        .put("flagged", row.flagged())
        .put("down", row.down())
        .put("last_fault", PublicJson.text(row.lastFault()))
        .put("faults_before_repair", row.faultsBeforeRepair())
        .set("repair", row.repair() == null ? null : ActionJson.of(row.repair()));
  }
}
