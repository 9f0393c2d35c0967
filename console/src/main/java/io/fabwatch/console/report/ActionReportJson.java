package io.fabwatch.console.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.console.action.IncidentProgress;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.text.Words;
import io.fabwatch.history.CorrectionRate;
import io.fabwatch.history.RepairOutcome;
import io.fabwatch.schemas.json.ActionJson;
import io.fabwatch.schemas.json.PublicJson;
import java.util.List;

/** The public JSON of the lists of repairs and of corrected verdicts. */
public final class ActionReportJson {
  private ActionReportJson() {}

  /** These fields of the API's answer for one incident. */
  public static ObjectNode incident(Incident incident, IncidentProgress progress) {
    ObjectNode json = PublicJson.object();
    json.set("incident", ActionJson.of(incident, progress.trail()));
    json.putArray("actions")
        .addAll(progress.trail().actions().stream().map(ActionJson::of).toList());
    json.set("repair", progress.repair() == null ? null : ActionJson.of(progress.repair()));
    return json.set(
        "failed_repair",
        progress.failedRepair() == null ? null : ActionJson.failed(progress.failedRepair()));
  }

  /** {@code --repairs} reads this. */
  public static ObjectNode repairs(List<RepairOutcome> outcomes) {
    ObjectNode json = PublicJson.object();
    ArrayNode repairs = json.putArray("repairs");
    for (RepairOutcome outcome : outcomes) {
      Incident again = outcome.failedAgain();
      repairs.add(
          ActionJson.of(outcome.repair()).put("failed_again", again == null ? null : again.id()));
    }
    return json;
  }

  public static ObjectNode corrections(List<CorrectionRate> rates) {
    ObjectNode json = PublicJson.object();
    ArrayNode kinds = json.putArray("kinds");
    for (CorrectionRate rate : rates) {
      ObjectNode to =
          kinds
              .addObject()
              .put("kind", Words.of(rate.kind()))
              .put("incidents", rate.incidents())
              .put("reviewed", rate.reviewed())
              .put("corrected", rate.corrected())
              .put("rate", rate.rate())
              .putObject("corrected_to");
      rate.correctedTo().forEach((kind, count) -> to.put(Words.of(kind), count));
    }
    return json;
  }
}
