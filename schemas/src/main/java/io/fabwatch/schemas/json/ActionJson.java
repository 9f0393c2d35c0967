package io.fabwatch.schemas.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Correction;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.action.Trail;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.text.Words;

/** The public JSON of actions and repairs. Its fields are those that the API takes. */
public final class ActionJson {
  private ActionJson() {}

  /** An incident with where its trail leaves it. What has not been done has no field. */
  public static ObjectNode of(Incident incident, Trail trail) {
    ObjectNode json = PublicJson.of(incident);
    trail.correction().ifPresent(correction -> json.set("correction", of(correction)));
    trail
        .acknowledgement()
        .ifPresent(action -> json.put("acknowledged", PublicJson.text(action.time())));
    trail
        .resolutionOf(incident)
        .ifPresent(action -> json.put("resolved", PublicJson.text(action.time())));
    return json;
  }

  public static ObjectNode of(Action action) {
    ObjectNode json =
        PublicJson.object()
            .put("id", action.id())
            .put("incident", action.incident().id())
            .put("action", Words.of(action.type()))
            .put("time", PublicJson.text(action.time()))
            .put("author", action.author())
            .put("text", action.text());
    return action.correction() == null ? json : json.setAll(of(action.correction()));
  }

  public static ObjectNode of(Correction correction) {
    ObjectNode json = PublicJson.object().put("kind", Words.of(correction.kind()));
    correction.suspects().forEach(json.putArray("suspects")::add);
    return json;
  }

  /** A repair that did not hold, with the sentence that says so. */
  public static ObjectNode failed(Repair repair) {
    return of(repair).put("summary", Repairs.didNotHold(repair));
  }

  public static ObjectNode of(Repair repair) {
    return PublicJson.object()
        .put("id", repair.id())
        .put("cluster", repair.cluster())
        .put("component", repair.component())
        .put("time", PublicJson.text(repair.time()))
        .put("author", repair.author())
        .put("text", repair.text());
  }
}
