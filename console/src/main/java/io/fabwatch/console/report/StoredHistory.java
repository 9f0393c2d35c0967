package io.fabwatch.console.report;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.history.HistorySource;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.query.DocumentScanner;
import io.fabwatch.sinkelastic.query.HistoryScan;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** The history as Elasticsearch holds it, for one report. */
public final class StoredHistory implements HistorySource, AutoCloseable {
  private final DocumentScanner scanner;
  private final HistoryScan reading;

  public StoredHistory(ElasticClient elastic, Indices indices) {
    this(elastic, indices, false);
  }

  /** Jobs lack their accounts unless those are asked for, which takes longer. */
  public StoredHistory(ElasticClient elastic, Indices indices, boolean withAccounts) {
    scanner = new DocumentScanner(elastic, indices);
    reading = new HistoryScan(elastic, indices, withAccounts);
  }

  @Override
  public List<Nic> inventory() throws IOException {
    return scanner.inventory();
  }

  @Override
  public List<Maintenance> maintenance() throws IOException {
    return scanner.maintenance();
  }

  @Override
  public List<Incident> incidents() throws IOException {
    return reading.incidents();
  }

  @Override
  public List<Action> actions() throws IOException {
    return scanner.actions();
  }

  @Override
  public List<Repair> repairs() throws IOException {
    return scanner.repairs();
  }

  @Override
  public void forEachJob(Consumer<Job> action) throws IOException {
    reading.forEachJob(action);
  }

  @Override
  public void close() {
    reading.close();
  }
}
