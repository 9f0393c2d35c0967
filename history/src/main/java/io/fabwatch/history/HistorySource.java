package io.fabwatch.history;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** What is on record, in the store or in files. */
public interface HistorySource {
  List<Nic> inventory() throws IOException;

  List<Maintenance> maintenance() throws IOException;

  /** With their own verdicts. {@link History#incidents} gives them as they count. */
  List<Incident> incidents() throws IOException;

  List<Action> actions() throws IOException;

  /** Those that people recorded. {@link Repairs} adds those that the inventory shows. */
  List<Repair> repairs() throws IOException;

  /** Each run once, in any order, and one call at a time. */
  void forEachJob(Consumer<Job> action) throws IOException;

  /** A history that fits in memory. */
  record InMemory(
      List<Nic> inventory,
      List<Maintenance> maintenance,
      List<Incident> incidents,
      List<Job> jobs,
      List<Action> actions,
      List<Repair> repairs)
      implements HistorySource {
    /** A history in which nobody has acted. */
    public InMemory(
        List<Nic> inventory,
        List<Maintenance> maintenance,
        List<Incident> incidents,
        List<Job> jobs) {
      this(inventory, maintenance, incidents, jobs, List.of(), List.of());
    }

    @Override
    public void forEachJob(Consumer<Job> action) {
      jobs.forEach(action);
    }
  }
}
