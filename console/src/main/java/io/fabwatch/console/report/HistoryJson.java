package io.fabwatch.console.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.text.Words;
import io.fabwatch.history.Comparison;
import io.fabwatch.history.Coverage;
import io.fabwatch.history.InService;
import io.fabwatch.history.JobSelection;
import io.fabwatch.history.Ranking;
import io.fabwatch.history.Rate;
import io.fabwatch.history.RateRatio;
import io.fabwatch.history.Trend;
import io.fabwatch.schemas.json.PublicJson;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** History's public JSON. JSON has no infinity, so what is undefined or unbounded is null. */
public final class HistoryJson {
  private HistoryJson() {}

  public static ObjectNode of(Comparison comparison) {
    boolean baseline = comparison.request().isBaseline();
    RateRatio overall = comparison.overall();
    ObjectNode json = PublicJson.object().put("by", comparison.request().by());
    rateRatio(json, comparison, overall);
    json.put(
        "node_hours_needed",
        baseline ? null : finite(Math.ceil(overall.nodeHoursToSettle().orElse(Double.NaN))));
    rate(json.putObject("mixed"), comparison.mixed());
    ArrayNode signatures = json.putArray("signatures");
    for (Comparison.BySignature row : comparison.signatures()) {
      ObjectNode item =
          signatures.addObject().put("signature", row.signature()).put("code", row.code());
      rateRatio(
          item.put("change", baseline ? null : Words.of(row.change())),
          comparison,
          row.rateRatio());
    }
    ArrayNode sizes = json.putArray("sizes");
    for (Comparison.BySize row : comparison.sizes()) {
      rateRatio(sizes.addObject().put("nodes", row.nodes()), comparison, row.rateRatio());
    }
    ArrayNode clusters = json.putArray("by_cluster");
    for (Comparison.ByCluster row : comparison.clusters()) {
      rateRatio(clusters.addObject().put("cluster", row.cluster()), comparison, row.rateRatio());
    }
    ArrayNode trend = json.put("trend_step", Words.of(comparison.trend().step())).putArray("trend");
    for (Trend.Point point : comparison.trend().points()) {
      ObjectNode item = trend.addObject().put("start", point.start().toString());
      groups(item, comparison, point.before(), point.after());
    }
    versions(json, comparison);
    ObjectNode leftOut =
        coverage(
            json, comparison.request().selection(), comparison.coverage(), comparison.warnings());
    rate(leftOut.putObject("other_value"), comparison.other());
    rate(leftOut.putObject("unknown_value"), comparison.unknown());
    return json;
  }

  public static ObjectNode of(Ranking ranking) {
    ObjectNode json = PublicJson.object();
    ArrayNode nodes = json.putArray("nodes");
    ranking.nodes().forEach(row -> nodes.add(of(row)));
    json.set("exclude", PublicJson.of(ranking.exclude()));
    coverage(json, ranking.selection(), ranking.coverage(), ranking.coverage().warnings());
    return json;
  }

  private static ObjectNode of(Ranking.Row row) {
    return PublicJson.object()
        .put("node", row.node())
        .put("suspected", row.suspected())
        .put("jobs", row.jobs())
        .put("flagged", row.flagged())
        .put("cluster", row.cluster())
        .put("users", row.users())
        .put("node_hours", row.nodeHours())
        .put("expected", row.expected())
        .put("chance", row.chance())
        .put("idle_faults", row.idleFaults())
        .put("last_suspected", PublicJson.text(row.lastSuspected()))
        .put("repaired", row.repair() == null ? null : PublicJson.text(row.repair().time()))
        .put("strikes_before_repair", row.strikesBeforeRepair())
        .put("repair_held", row.repair() == null ? null : !row.failedAgain());
  }

  private static void versions(ObjectNode json, Comparison comparison) {
    ArrayNode inService = json.putArray("in_service");
    for (InService each : comparison.inService()) {
      inService
          .addObject()
          .put("cluster", each.cluster())
          .put("attribute", each.attribute())
          .put("value", each.value())
          .put("node_count", each.nodeCount())
          .put("nodes", each.nodes());
    }
    ArrayNode notes = json.putArray("notes");
    for (VersionNote note : VersionNote.on(comparison)) {
      ObjectNode item = notes.addObject().put("attribute", note.attribute());
      note.values().forEach(item.putArray("values")::add);
      item.put("note", note.note()).put("source", note.source());
    }
  }

  /** Returns the object that says what was left out. */
  static ObjectNode coverage(
      ObjectNode json, JobSelection selection, Coverage coverage, List<String> warnings) {
    filters(json.putObject("filters"), selection);
    json.put("from", PublicJson.text(coverage.first())).put("to", PublicJson.text(coverage.last()));
    coverage.clusters().forEach(json.putArray("clusters")::add);
    warnings.forEach(json.putArray("warnings")::add);
    ObjectNode leftOut =
        json.putObject("left_out")
            .put("running_jobs", coverage.running())
            .put("incidents_in_maintenance", coverage.mutedIncidents())
            .put("incidents_without_job", coverage.strayIncidents());
    rate(leftOut.putObject("maintenance"), coverage.maintenance());
    return leftOut;
  }

  private static void filters(ObjectNode json, JobSelection selection) {
    json.put("cluster", selection.cluster())
        .put("from", PublicJson.text(selection.from()))
        .put("to", PublicJson.text(selection.to()));
    selection.partitions().forEach(json.putArray("partition")::add);
    selection.users().forEach(json.putArray("user")::add);
    selection.signatures().forEach(json.putArray("signature")::add);
    selection.codes().forEach(json.putArray("code")::add);
  }

  private static void rateRatio(ObjectNode json, Comparison comparison, RateRatio rateRatio) {
    boolean baseline = comparison.request().isBaseline();
    groups(json, comparison, rateRatio.before(), rateRatio.after());
    json.put("ratio", finite(rateRatio.ratio()))
        .put("ratio_low", baseline ? null : finite(rateRatio.low()))
        .put("ratio_high", finite(rateRatio.high()))
        .put("conclusion", baseline ? null : Words.of(rateRatio.conclusion()));
  }

  private static void groups(ObjectNode json, Comparison comparison, Rate before, Rate after) {
    ArrayNode groups = json.putArray("groups");
    rate(groups.addObject().put("value", comparison.beforeName()), before);
    if (!comparison.request().isBaseline()) {
      rate(groups.addObject().put("value", comparison.afterName()), after);
    }
  }

  public static void rate(ObjectNode json, Rate rate) {
    json.put("jobs", rate.jobs())
        .put("node_hours", rate.nodeHours())
        .put("failed_jobs", rate.failed())
        .put("rate", finite(rate.value()))
        .put("low", finite(rate.low()))
        .put("high", finite(rate.high()));
  }

  static @Nullable Double finite(double number) {
    return Double.isFinite(number) ? number : null;
  }
}
