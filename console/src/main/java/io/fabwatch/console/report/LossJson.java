package io.fabwatch.console.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.text.Words;
import io.fabwatch.history.Delays;
import io.fabwatch.history.Loss;
import io.fabwatch.history.LossPeriod;
import io.fabwatch.history.LossReport;
import io.fabwatch.schemas.json.PublicJson;
import java.time.Duration;
import java.util.List;

/** The public JSON of {@code report}. What is undefined is null. */
public final class LossJson {
  private LossJson() {}

  public static ObjectNode of(LossReport report) {
    LossPeriod previous = report.previous();
    return of(report.current()).set("previous", previous == null ? null : of(previous));
  }

  private static ObjectNode of(LossPeriod period) {
    ObjectNode json = share(PublicJson.object(), period.total());
    ArrayNode causes = json.putArray("causes");
    for (LossPeriod.Cause cause : period.causes()) {
      lost(causes.addObject().put("kind", Words.of(cause.kind())), cause.loss())
          .put("failures", cause.failures())
          .put("hours_between_failures", HistoryJson.finite(period.hoursBetween(cause.failures())));
    }
    groups(json.putArray("by_cluster"), "cluster", period.clusters());
    groups(json.putArray("by_account"), "account", period.accounts());
    ArrayNode parts = json.putArray("parts");
    for (LossPeriod.Part part : period.parts()) {
      lost(
              parts
                  .addObject()
                  .put("part", part.name())
                  .put("kind", Words.of(part.kind()))
                  .put("cluster", part.cluster()),
              part.loss())
          .put("failures", part.failures());
    }
    json.put("failures", period.failures())
        .put("hours_between_failures", HistoryJson.finite(period.hoursBetween(period.failures())))
        .put("node_hours_between_failures", HistoryJson.finite(period.nodeHoursBetweenFailures()));
    delays(json.putObject("time_to_acknowledge"), period.toAcknowledge());
    delays(json.putObject("time_to_repair"), period.toRepair());
    ArrayNode trend = json.put("trend_step", Words.of(period.step())).putArray("trend");
    for (LossPeriod.Point point : period.trend()) {
      share(trend.addObject().put("start", point.start().toString()), point.total());
    }
    HistoryJson.coverage(json, period.selection(), period.coverage(), period.coverage().warnings());
    return json;
  }

  private static void groups(ArrayNode rows, String field, List<LossPeriod.Group> groups) {
    groups.forEach(
        group ->
            share(
                rows.addObject().put(field, group.name().isEmpty() ? null : group.name()),
                group.loss()));
  }

  private static ObjectNode lost(ObjectNode json, Loss loss) {
    return json.put("jobs", loss.hurtJobs()).put("node_hours_lost", loss.nodeHoursLost());
  }

  private static ObjectNode share(ObjectNode json, Loss loss) {
    return json.put("jobs", loss.jobs())
        .put("node_hours", loss.nodeHours())
        .put("hurt_jobs", loss.hurtJobs())
        .put("node_hours_lost", loss.nodeHoursLost())
        .put("share_lost", HistoryJson.finite(loss.share()));
  }

  private static void delays(ObjectNode json, Delays delays) {
    json.put("done", delays.done().size())
        .put("waiting", delays.waiting())
        .put("median_seconds", delays.median().map(Duration::toSeconds).orElse(null))
        .put("mean_seconds", delays.mean().map(Duration::toSeconds).orElse(null));
  }
}
