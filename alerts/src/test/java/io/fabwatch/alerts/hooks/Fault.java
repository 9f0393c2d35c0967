package io.fabwatch.alerts.hooks;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import java.time.Instant;
import java.util.List;

/** A kernel's report of a broken node, to revise step by step. Times are seconds after T0. */
final class Fault {
  static final Instant T0 = Instant.parse("2025-03-04T03:00:00Z");

  private final String id;
  private final List<String> suspects;
  private String cluster = "c";
  private Verdict.Kind kind = Verdict.Kind.NODE;
  private Verdict.Confidence confidence = Verdict.Confidence.HIGH;
  private String summary = "It broke.";
  private String file = "/var/log/messages";
  private String message = "Xid 79";
  private List<String> reporters;
  private List<String> jobs = List.of();
  private List<String> formerIds = List.of();
  private Incident.State state = Incident.State.OPEN;
  private String user;
  private String parent;
  private long start;
  private long end;

  private Fault(String id, List<String> suspects) {
    this.id = id;
    this.suspects = suspects;
    reporters = suspects;
  }

  static Fault of(String id, String... suspects) {
    return new Fault(id, List.of(suspects));
  }

  Fault during(long start, long end) {
    this.start = start;
    this.end = end;
    return this;
  }

  Fault at(long second) {
    return during(second, second);
  }

  Fault judged(Verdict.Kind kind, Verdict.Confidence confidence) {
    this.kind = kind;
    this.confidence = confidence;
    return this;
  }

  Fault saying(String summary) {
    this.summary = summary;
    return this;
  }

  Fault loggedIn(String file, String message) {
    this.file = file;
    this.message = message;
    return this;
  }

  Fault reportedBy(String... hosts) {
    reporters = List.of(hosts);
    return this;
  }

  Fault hurting(String user, String... jobs) {
    this.user = user;
    this.jobs = List.of(jobs);
    return this;
  }

  Fault in(String cluster) {
    this.cluster = cluster;
    return this;
  }

  Fault under(String parent) {
    this.parent = parent;
    return this;
  }

  Fault formerly(String... ids) {
    formerIds = List.of(ids);
    return this;
  }

  Fault closed() {
    state = Incident.State.CLOSED;
    return this;
  }

  Incident build() {
    var began = T0.plusSeconds(start);
    var evidence =
        reporters.stream()
            .map(host -> new Verdict.Evidence(Verdict.Role.CAUSE, file, null, began, host, message))
            .toList();
    var incident =
        new Incident(
                id,
                cluster,
                jobs.isEmpty() || kind.isParent() ? Incident.Scope.FABRIC : Incident.Scope.JOB,
                jobs,
                null,
                state,
                began,
                T0.plusSeconds(end),
                0,
                0,
                "",
                List.of(),
                !jobs.isEmpty() && kind.blamesEquipment(),
                new Verdict(kind, suspects, confidence, summary, evidence, "Look."),
                user,
                null,
                List.of())
            .formerly(formerIds.stream());
    return parent == null ? incident : incident.under(parent);
  }
}
