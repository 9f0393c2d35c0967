package io.fabwatch.console.ticket;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.console.report.AnalysisReport;
import io.fabwatch.core.action.Correction;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.sinkelastic.query.FoundJob;
import java.time.ZoneId;

/** A job's answer as public JSON. */
public final class TicketJson {
  private TicketJson() {}

  public static ObjectNode of(JobAnswer answer, ZoneId zone) {
    FoundJob job = answer.job();
    ObjectNode json =
        PublicJson.object()
            .put("job", job.id())
            .put("cluster", job.cluster())
            .put("array", job.isArray());
    job.ids().forEach(json.putArray("ids")::add);
    json.putArray("outcomes").addAll(answer.outcomes().stream().map(TicketJson::of).toList());
    return json.put("outcomes_left_out", answer.outcomesLeftOut())
        .put("text", new TicketText(answer, zone).text());
  }

  private static ObjectNode of(Outcome outcome) {
    Job run = outcome.run();
    ObjectNode json =
        PublicJson.object()
            .put("job", outcome.job())
            .put("summary", outcome.summary())
            .put("state", run == null ? null : run.state())
            .put("start", run == null ? null : PublicJson.text(run.start()))
            .put("end", run == null ? null : PublicJson.text(run.end()))
            .put("nodes", run == null ? null : run.nodes());
    json.set("incident", outcome.incident() == null ? null : PublicJson.of(outcome.incident()));
    json.set("parent", outcome.cause() == null ? null : PublicJson.of(outcome.cause()));
    json.set("correction", outcome.correction() == null ? null : of(outcome.correction()));
    json.set("ending", outcome.ending() == null ? null : AnalysisReport.json(outcome.ending()));
    ArrayNode faults = json.putArray("faults");
    for (RunFault fault : outcome.faults()) {
      faults
          .addObject()
          .put("time", fault.time().toString())
          .put("part", fault.part())
          .put("what", fault.what())
          .put("count", fault.count())
          .put("incident", fault.incident());
    }
    return json;
  }

  private static ObjectNode of(Correction correction) {
    ObjectNode json = PublicJson.object().put("kind", Words.of(correction.kind()));
    correction.suspects().forEach(json.putArray("suspects")::add);
    return json;
  }
}
