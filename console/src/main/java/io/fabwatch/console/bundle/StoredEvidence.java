package io.fabwatch.console.bundle;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.query.IncidentQueries;
import io.fabwatch.sinkelastic.query.JobQueries;
import io.fabwatch.sinkelastic.query.SearchFilter;
import io.fabwatch.sinkelastic.query.StoredEvents;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** A vendor case's evidence as Elasticsearch holds it. */
public record StoredEvidence(ElasticClient elastic, Indices indices) implements CaseEvidence {
  @Override
  public Incident inFull(Incident incident) throws IOException {
    return new IncidentQueries(elastic, indices).byId(incident.id()).orElse(incident);
  }

  @Override
  public List<Event> withMessage(SearchFilter filter, int limit) throws IOException {
    return new StoredEvents(elastic, indices).latest(filter, limit).items();
  }

  @Override
  public List<Event> inOutput(SearchFilter filter, Set<String> files, int limit)
      throws IOException {
    return new StoredEvents(elastic, indices).inOutput(filter, files, limit).items();
  }

  @Override
  public List<Event> inSystemLogs(SearchFilter filter, Set<String> hosts, int limit)
      throws IOException {
    return new StoredEvents(elastic, indices).inSystemLogs(filter, hosts, limit).items();
  }

  @Override
  public List<Job> runs(List<String> ids) throws IOException {
    return new JobQueries(elastic, indices).runs(null, ids, null);
  }
}
