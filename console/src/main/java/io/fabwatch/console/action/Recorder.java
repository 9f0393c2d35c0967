package io.fabwatch.console.action;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.ActionRequest;
import io.fabwatch.core.action.InvalidField;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Trail;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.sinkelastic.query.ActionQueries;
import io.fabwatch.sinkelastic.query.AppendOnlyIndex;
import io.fabwatch.sinkelastic.query.PartQueries;
import io.fabwatch.sinkelastic.query.StoredInventory;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks what an operator submits against the store, and publishes it once. */
public final class Recorder {
  private static final Duration PATIENCE = Duration.ofSeconds(5);
  private static final Duration POLL = Duration.ofMillis(100);

  /** Each method returns once Kafka has the record. */
  public interface Destination {
    void action(Action action);

    void repair(Repair repair);
  }

  /** What is on record after a request, and whether the request only repeated an earlier one. */
  public record Recorded<T>(T record, boolean repeat) {}

  private final ActionQueries queries;
  private final StoredInventory inventory;
  private final PartQueries parts;
  private final Destination destination;

  public Recorder(
      ActionQueries queries,
      StoredInventory inventory,
      PartQueries parts,
      Destination destination) {
    this.queries = queries;
    this.inventory = inventory;
    this.parts = parts;
    this.destination = destination;
  }

  /** Throws {@link InvalidField}. */
  public Recorded<Action> act(Incident incident, ActionRequest given, Instant now)
      throws IOException, InterruptedException {
    ActionRequest request =
        given.correction() == null
            ? given
            : given.correcting(known(now).spelled(incident.cluster(), given.correction()));
    Recorded<Action> taken = append(incident, request, now);
    return awaitStored(queries.actions(), taken.record().id(), taken);
  }

  /** Throws {@link InvalidField}. With no time, the part was repaired now. */
  public Recorded<Repair> repair(
      @Nullable String cluster,
      @Nullable String component,
      @Nullable Instant time,
      @Nullable String author,
      @Nullable String text,
      Instant now)
      throws IOException, InterruptedException {
    Repair given = Repair.of(cluster, component, requireNonNullElse(time, now), author, text);
    if (given.time().isAfter(now.plus(Repair.CLOCK_SLACK))) {
      throw new InvalidField("time", "is in the future: " + given.time());
    }
    KnownParts.Part part = known(now).component(given.cluster(), given.component());
    Recorded<Repair> taken =
        append(
            part, Repair.of(part.cluster(), part.name(), given.time(), author, text), time != null);
    return awaitStored(queries.recorded(), taken.record().id(), taken);
  }

  private synchronized Recorded<Action> append(
      Incident incident, ActionRequest request, Instant now) throws IOException {
    Trail trail = queries.trails().of(incident);
    Optional<Action> earlier = request.repeated(incident, trail, now);
    if (earlier.isPresent()) {
      return new Recorded<>(earlier.get(), true);
    }
    Action action = request.after(trail, incident, now);
    destination.action(action);
    queries.actions().published(action.id(), action);
    return new Recorded<>(action, false);
  }

  private synchronized Recorded<Repair> append(KnownParts.Part part, Repair given, boolean dated)
      throws IOException {
    List<Repair> known = queries.repairs().of(part.cluster(), part.name());
    Duration window = dated ? Duration.ZERO : ActionRequest.REPEAT_WINDOW;
    Optional<Repair> earlier =
        known.stream()
            .filter(given::saysTheSameAs)
            .filter(
                other -> Duration.between(other.time(), given.time()).abs().compareTo(window) <= 0)
            .findFirst();
    if (earlier.isPresent()) {
      return new Recorded<>(earlier.get(), true);
    }
    Repair repair =
        dated ? given : given.following(known.isEmpty() ? null : known.get(known.size() - 1));
    destination.repair(repair);
    queries.recorded().published(repair.id(), repair);
    return new Recorded<>(repair, false);
  }

  /** Waits a little for the sink, so that the next page shows the record on any server. */
  private static <T> Recorded<T> awaitStored(AppendOnlyIndex<T> index, String id, Recorded<T> taken)
      throws InterruptedException {
    Instant deadline = Instant.now().plus(PATIENCE);
    try {
      while (Instant.now().isBefore(deadline)) {
        Optional<T> stored = index.stored(id);
        if (stored.isPresent()) {
          return new Recorded<>(stored.get(), taken.repeat());
        }
        Thread.sleep(POLL.toMillis());
      }
    } catch (IOException e) {
      return taken; // It is on record, whether or not Elasticsearch can show it.
    }
    return taken;
  }

  private KnownParts known(Instant now) throws IOException {
    return new KnownParts(inventory.current(), parts, now);
  }
}
