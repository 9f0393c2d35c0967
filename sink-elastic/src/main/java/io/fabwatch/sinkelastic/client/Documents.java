package io.fabwatch.sinkelastic.client;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.health.DeliveryStatus;
import io.fabwatch.core.health.Heartbeat;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.json.ActionJson;
import io.fabwatch.schemas.json.PublicJson;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The document that stores each record. Fields have their ECS names where ECS has one. */
public final class Documents {
  /** The field that names the backfill which stored an incident. */
  public static final String RUN = "backfill";

  /** The field that holds the void ids which lead to an incident, if there are any. */
  public static final String FORMER_IDS = "former_ids";

  /** What an incident's document has beyond its public JSON. */
  public static final List<String> INCIDENT_EXTRAS =
      List.of("@timestamp", "related", RUN, FORMER_IDS);

  /** A record's id, and its whole document. */
  record Document(String id, ObjectNode source) {}

  private Documents() {}

  static Document of(Object record) {
    if (record instanceof Event event) {
      return new Document(event.id(), event(event));
    }
    if (record instanceof Incident incident) {
      return new Document(incident.id(), incident(incident));
    }
    if (record instanceof Rollup rollup) {
      return new Document(rollup.id(), rollup(rollup));
    }
    if (record instanceof Job job) {
      return new Document(job.runId(), job(job));
    }
    if (record instanceof Nic nic) {
      return new Document(Ids.digest(nic.key()), nic(nic));
    }
    if (record instanceof Maintenance window) {
      return new Document(window.id(), at(window.start()).setAll(PublicJson.of(window)));
    }
    if (record instanceof Action action) {
      return new Document(action.id(), action(action));
    }
    if (record instanceof Repair repair) {
      return new Document(repair.id(), at(repair.time()).setAll(ActionJson.of(repair)));
    }
    if (record instanceof DeliveryStatus status) {
      return new Document("latest", delivery(status));
    }
    Heartbeat beat = (Heartbeat) record;
    return new Document(
        Integer.toString(beat.partition()), at(beat.sent()).put("partition", beat.partition()));
  }

  public static Document backfilled(Incident incident, @Nullable String run) {
    Document document = of(incident);
    return new Document(document.id(), document.source().put(RUN, run));
  }

  private static ObjectNode event(Event event) {
    ObjectNode json =
        at(event.time())
            .put("time_source", Words.of(event.timeSource()))
            .put("line_time", PublicJson.text(event.lineTime()))
            .put("cluster", event.cluster())
            .put("system", event.system())
            .put("class", Words.of(event.eventClass()))
            .put("signature", event.signature())
            .put("job", event.job())
            .put("step", event.step())
            .put("rank", event.rank())
            .put("device", event.device())
            .put("peer", event.peer())
            .put("count", event.count())
            .put(Event.NAMED_JOB, event.details().get(Event.NAMED_JOB))
            .put("source", event.source())
            .put("sequence", event.sequence())
            .put("message", event.message());
    json.putObject("event").put("id", event.id());
    json.putObject("error").put("code", event.code());
    json.putObject("host").put("name", event.host());
    json.putObject("log").putObject("file").put("path", event.file());
    json.putObject("subject")
        .put("kind", Words.of(event.subject().kind()))
        .put("name", event.subject().name());
    json.set("details", PublicJson.of(event.details()));
    return json.set("labels", PublicJson.of(event.labels()));
  }

  private static ObjectNode incident(Incident incident) {
    ObjectNode json = at(incident.start()).setAll(PublicJson.of(incident));
    incident.formerIds().forEach(id -> json.withArrayProperty(FORMER_IDS).add(id));
    return withHosts(json, Hostlist.expand(incident.nodes()));
  }

  private static ObjectNode action(Action action) {
    Action.Target target = action.incident();
    return at(action.time())
        .put("cluster", target.cluster())
        .put("incident_subject", target.subject())
        .put("incident_start", PublicJson.text(target.start()))
        .put("incident_end", PublicJson.text(target.end()))
        .setAll(ActionJson.of(action));
  }

  private static ObjectNode delivery(DeliveryStatus status) {
    ObjectNode json = at(status.time());
    ArrayNode receivers = json.putArray("receivers");
    for (DeliveryStatus.ReceiverStatus receiver : status.receivers()) {
      ObjectNode one =
          receivers
              .addObject()
              .put("name", receiver.name())
              .put("takes_pages", receiver.takesPages())
              .put("pending", receiver.pending());
      DeliveryStatus.Failure failure = receiver.failure();
      if (failure != null) {
        one.putObject("failure")
            .put("since", PublicJson.text(failure.since()))
            .put("cause", failure.cause());
      }
    }
    return json;
  }

  private static ObjectNode rollup(Rollup rollup) {
    ObjectNode json =
        at(rollup.minute())
            .put("cluster", rollup.cluster())
            .put("by", Words.of(rollup.by()))
            .put("class", Words.of(rollup.eventClass()))
            .put("signature", rollup.signature())
            .put("count", rollup.count())
            .put("node_count", rollup.nodeCount());
    json.putObject("error").put("code", rollup.code());
    if (rollup.by() == Rollup.By.JOB) {
      json.put("job", rollup.name());
    } else {
      json.putObject("host").put("name", rollup.name());
    }
    return json;
  }

  public static ObjectNode job(Job job) {
    List<String> hosts = job.hosts();
    ObjectNode json =
        at(job.start())
            .put("id", job.runId())
            .put("cluster", job.cluster())
            .put("job", job.id())
            .put("raw_id", job.rawId())
            .put("name", job.name())
            .put("account", job.account())
            .put("partition", job.partition())
            .put("state", job.state())
            .put("failed_node", job.failedNode())
            .put("scheduler", job.scheduler())
            .put("start", PublicJson.text(job.start()))
            .put("end", PublicJson.text(job.end()))
            .put("nodes", job.nodes())
            .put("node_count", hosts.size())
            .put("node_hours", nodeHours(job, hosts.size()))
            .put(PackedJob.FIELD, PackedJob.of(job));
    json.putObject("user").put("name", job.user());
    return withHosts(json, hosts);
  }

  /** Null while it runs. In whole seconds, as history counts it. */
  private static @Nullable Double nodeHours(Job job, int nodes) {
    Instant end = job.end();
    return end == null
        ? null
        : nodes * Math.max(0, end.getEpochSecond() - job.start().getEpochSecond()) / 3600.0;
  }

  private static ObjectNode nic(Nic nic) {
    ObjectNode json =
        PublicJson.object()
            .put("id", Ids.digest(nic.key()))
            .put("cluster", nic.cluster())
            .put("source", nic.source())
            .put("device", nic.device())
            .put("ordinal", nic.ordinal())
            .put("valid_from", PublicJson.text(nic.validFrom()));
    json.putObject("host").put("name", nic.node());
    return json.set("attributes", PublicJson.of(nic.attributes()));
  }

  private static ObjectNode at(Instant time) {
    return PublicJson.object().put("@timestamp", time.toString());
  }

  private static ObjectNode withHosts(ObjectNode json, List<String> hosts) {
    hosts.forEach(json.putObject("related").putArray("hosts")::add);
    return json;
  }
}
