package io.fabwatch.sinkelastic.query;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.action.Trails;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.DocumentReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the actions and the repairs, and keeps them until they change. */
public final class ActionQueries {
  private final IncidentQueries incidents;
  private final StoredInventory inventory;
  private final AppendOnlyIndex<Action> actions;
  private final AppendOnlyIndex<Repair> recorded;
  private List<Action> trailsOf = List.of();
  private Trails trails = Trails.NONE;
  private List<Repair> repairsOf = List.of();
  private @Nullable Inventories repairsIn;
  private Repairs repairs = Repairs.NONE;

  public ActionQueries(DocumentScanner scanner, StoredInventory inventory) {
    this.inventory = inventory;
    incidents = new IncidentQueries(scanner.elastic(), scanner.indices());
    actions = new AppendOnlyIndex<>(scanner, Topic.ACTIONS, DocumentReader::action);
    recorded = new AppendOnlyIndex<>(scanner, Topic.REPAIRS, DocumentReader::repair);
  }

  public AppendOnlyIndex<Action> actions() {
    return actions;
  }

  /** The repairs that people recorded. */
  public AppendOnlyIndex<Repair> recorded() {
    return recorded;
  }

  /** Its answers can need a search, which fails with {@link UncheckedIOException}. */
  public Trails trails() throws IOException {
    List<Action> latest = actions.all();
    synchronized (this) {
      if (!latest.equals(trailsOf)) {
        trails = new Trails(latest, this::exists);
        trailsOf = latest;
      }
      return trails;
    }
  }

  public Repairs repairs() throws IOException {
    List<Repair> latest = recorded.all();
    Inventories inventories = inventory.current();
    synchronized (this) {
      if (!latest.equals(repairsOf) || !inventories.equals(repairsIn)) {
        repairs = new Repairs(latest, inventories);
        repairsOf = latest;
        repairsIn = inventories;
      }
      return repairs;
    }
  }

  private boolean exists(String incident) {
    try {
      return incidents.byId(incident).isPresent();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
