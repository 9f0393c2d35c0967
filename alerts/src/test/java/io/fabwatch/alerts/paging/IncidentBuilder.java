package io.fabwatch.alerts.paging;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.text.Words;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** An incident to revise, step by step. Times are seconds after {@link #T0}. */
public final class IncidentBuilder {
  public static final Instant T0 = Instant.parse("2025-03-04T03:00:00Z");

  private final String id;
  private String cluster = "c";
  private Incident.Scope scope = Incident.Scope.JOB;
  private List<String> jobs;
  private String parent;
  private Incident.State state = Incident.State.OPEN;
  private long start;
  private long end;
  private String nodes;
  private List<String> codes = List.of("PTLTE_NOT_FOUND");
  private Verdict.Kind kind = Verdict.Kind.JOB_WIDE;
  private List<String> suspects = List.of();
  private String user;
  private int repeats;
  private boolean harmless;
  private boolean repeat;
  private List<String> formerIds = List.of();

  private IncidentBuilder(String id, String... jobs) {
    this.id = id;
    this.jobs = List.of(jobs);
    nodes = id + "n[1-20]";
  }

  public static IncidentBuilder burst(String id, String... jobs) {
    return new IncidentBuilder(id, jobs);
  }

  public static IncidentBuilder switchFault(String id, String name, String... jobs) {
    var builder = new IncidentBuilder(id, jobs).verdict(Verdict.Kind.SWITCH, name);
    builder.scope = Incident.Scope.FABRIC;
    return builder;
  }

  public IncidentBuilder verdict(Verdict.Kind kind, String... suspects) {
    this.kind = kind;
    this.suspects = List.of(suspects);
    return this;
  }

  public IncidentBuilder on(String nodes) {
    this.nodes = nodes;
    return this;
  }

  public IncidentBuilder printing(String... codes) {
    this.codes = List.of(codes);
    return this;
  }

  public IncidentBuilder in(String cluster) {
    this.cluster = cluster;
    return this;
  }

  IncidentBuilder of(String user) {
    this.user = user;
    return this;
  }

  IncidentBuilder under(String parent) {
    this.parent = parent;
    return this;
  }

  static IncidentBuilder recurrence(String id, String node, String... jobs) {
    var builder = switchFault(id, node, jobs).verdict(Verdict.Kind.NODE, node);
    builder.repeats = 2;
    return builder;
  }

  IncidentBuilder repeatUnder(String parent) {
    repeat = true;
    return under(parent);
  }

  IncidentBuilder harmless() {
    harmless = true;
    return this;
  }

  IncidentBuilder formerly(String... ids) {
    formerIds = List.of(ids);
    return this;
  }

  IncidentBuilder during(long start, long end) {
    this.start = start;
    this.end = end;
    return this;
  }

  public IncidentBuilder closed() {
    state = Incident.State.CLOSED;
    return this;
  }

  public Incident build() {
    var pages = Set.of(Verdict.Kind.JOB_WIDE, Verdict.Kind.NODE, Verdict.Kind.SWITCH);
    int count = Hostlist.expand(nodes).size();
    return new Incident(
        id,
        cluster,
        scope,
        jobs,
        parent,
        state,
        T0.plusSeconds(start),
        T0.plusSeconds(end),
        count,
        count,
        nodes,
        codes.stream().map(code -> new Incident.SignatureCount("mpich.ofi-poll", code, 1)).toList(),
        parent == null && pages.contains(kind) && !harmless,
        new Verdict(
            kind,
            suspects,
            Verdict.Confidence.MEDIUM,
            "It is " + Words.of(kind) + ".",
            List.of(),
            "Look."),
        user,
        null,
        List.of(),
        formerIds,
        List.of(),
        repeats,
        repeat ? pages.contains(kind) && !harmless : null);
  }
}
