package io.fabwatch.console.bundle;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import io.fabwatch.sinkelastic.query.SearchFilter;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** What a vendor case needs beyond history, from the store or from files. */
public interface CaseEvidence {
  /** History's incidents may lack their summaries and evidence. */
  Incident inFull(Incident incident) throws IOException;

  /** The latest events of the filter's period and cluster that have its code or signature. */
  List<Event> withMessage(SearchFilter filter, int limit) throws IOException;

  /** The earliest events of the filter's period that its jobs or these files hold. */
  List<Event> inOutput(SearchFilter filter, Set<String> files, int limit) throws IOException;

  List<Event> inSystemLogs(SearchFilter filter, Set<String> hosts, int limit) throws IOException;

  /** With their names and accounts. */
  List<Job> runs(List<String> ids) throws IOException;
}
