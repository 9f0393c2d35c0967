package io.fabwatch.console.bundle;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.history.History;
import io.fabwatch.history.HistorySource;
import io.fabwatch.history.JobSelection;
import io.fabwatch.history.VersionRates;
import io.fabwatch.sinkelastic.query.SearchFilter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Gathers the evidence for a vendor case. */
public record CaseCollector(HistorySource source, CaseEvidence evidence) {
  private static final int MOST_INCIDENTS = 100;
  private static final int MOST_EVENTS = 5000;

  /** Of an incident's messages, the commonest whose recurrence is worked out. */
  private static final int MOST_MESSAGES = 3;

  /** Nothing on record has the incident's id, or the code. */
  public static final class NothingFound extends Exception {
    NothingFound(String message) {
      super(message);
    }
  }

  public VendorCase collect(CaseRequest request) throws IOException, NothingFound {
    List<Incident> published = source.incidents();
    String id = request.incident();
    CaseFacts facts =
        id == null
            ? ofMessages(request, published)
            : ofIncident(request, find(id, published), published);
    return new CaseWriter(facts, request.keepNames()).write();
  }

  private static Incident find(String id, List<Incident> published) throws NothingFound {
    return published.stream()
        .filter(incident -> incident.id().equals(id) || incident.formerIds().contains(id))
        .max(
            comparing((Incident incident) -> incident.id().equals(id))
                .thenComparing(Incident::page))
        .orElseThrow(() -> new NothingFound("there is no incident " + id));
  }

  private CaseFacts ofIncident(CaseRequest request, Incident incident, List<Incident> published)
      throws IOException {
    List<Incident> family =
        Stream.concat(
                Stream.of(incident),
                published.stream()
                    .filter(child -> incident.id().equals(child.parent()))
                    .sorted(Incident.NEWEST_FIRST))
            .toList();
    List<Incident> shown = inFull(family);
    SearchFilter during =
        SearchFilter.ANY
            .inCluster(incident.cluster())
            .during(incident.start().minus(Job.GIVING_UP), incident.end().plus(Job.GIVING_UP));
    List<String> jobs = family.stream().flatMap(each -> each.jobs().stream()).distinct().toList();
    List<String> ids =
        Stream.concat(
                jobs.stream(),
                evidence.runs(jobs).stream()
                    .filter(run -> run.cluster().equals(incident.cluster()))
                    .flatMap(run -> run.aliases().stream()))
            .toList();
    // Only a job that has no id needs to be found by its files.
    Set<String> files =
        shown.stream()
            .filter(each -> each.jobs().isEmpty())
            .flatMap(each -> each.verdict().evidence().stream())
            .map(Verdict.Evidence::file)
            .filter(Objects::nonNull)
            .collect(toSet());
    Set<String> hosts =
        family.stream()
            .flatMap(
                each ->
                    Stream.concat(
                        Hostlist.expand(each.nodes()).stream(),
                        each.verdict().suspected(Verdict.Suspects.HOSTS).stream()))
            .collect(toSet());
    List<String> messages =
        incident.signatures().stream()
            .map(kind -> requireNonNullElse(kind.code(), kind.signature()))
            .distinct()
            .limit(MOST_MESSAGES)
            .toList();
    return facts(
        incident.id(),
        shown,
        family,
        List.of(
            evidence.inOutput(during.ofJob(ids), files, MOST_EVENTS),
            evidence.inSystemLogs(during, hosts, MOST_EVENTS),
            portEvents(incident, during)),
        request.jobs(incident.cluster()),
        messages);
  }

  /** What the fabric's own records say has no host and no job to be found by. */
  private List<Event> portEvents(Incident incident, SearchFilter during) throws IOException {
    List<Event> found = new ArrayList<>();
    if (incident.scope() == Incident.Scope.FABRIC) {
      for (String signature :
          incident.signatures().stream()
              .map(Incident.SignatureCount::signature)
              .distinct()
              .toList()) {
        found.addAll(evidence.withMessage(during.withSignature(signature), MOST_EVENTS));
      }
    }
    return found.stream()
        .filter(event -> event.subject().equals(PortEvent.SUBJECT))
        .limit(MOST_EVENTS)
        .toList();
  }

  private CaseFacts ofMessages(CaseRequest request, List<Incident> published)
      throws IOException, NothingFound {
    JobSelection selection = request.jobs(request.selection().cluster());
    List<String> messages =
        request.messages().stream()
            .map(message -> spelling(message, published))
            .distinct()
            .toList();
    List<Incident> matching =
        published.stream()
            .filter(
                incident ->
                    selection.covers(incident.cluster(), incident.start())
                        && !incident.isRecurrence())
            .filter(
                incident ->
                    messages.stream().anyMatch(message -> VersionRates.has(incident, message)))
            .sorted(Incident.NEWEST_FIRST)
            .toList();
    SearchFilter during =
        SearchFilter.ANY.inCluster(selection.cluster()).during(selection.from(), selection.to());
    List<List<Event>> events = new ArrayList<>();
    for (String message : messages) {
      events.add(evidence.withMessage(during.withSignature(message), MOST_EVENTS));
    }
    String subject = String.join(", ", messages);
    if (matching.isEmpty() && events.stream().allMatch(List::isEmpty)) {
      throw new NothingFound(
          "no incident or event of this selection has the code or signature " + subject);
    }
    return facts(subject, inFull(matching), matching, events, selection, messages);
  }

  private static String spelling(String message, List<Incident> incidents) {
    return incidents.stream()
        .flatMap(incident -> incident.signatures().stream())
        .map(Incident.SignatureCount::code)
        .filter(Objects::nonNull)
        .filter(message::equalsIgnoreCase)
        .findFirst()
        .orElse(message);
  }

  private CaseFacts facts(
      String subject,
      List<Incident> shown,
      List<Incident> all,
      List<List<Event>> found,
      JobSelection selection,
      List<String> messages)
      throws IOException {
    List<Event> events =
        found.stream().flatMap(List::stream).distinct().sorted(Event.EARLIEST_FIRST).toList();
    Set<String> ids = all.stream().map(Incident::id).collect(toSet());
    List<Incident> counted =
        new History(source)
            .incidents().stream().filter(incident -> ids.contains(incident.id())).toList();
    // A job's own crash says nothing of the nodes that saw it, unless it is all there is.
    List<Incident> telling =
        counted.stream().filter(incident -> incident.verdict().kind().blamesFabric()).toList();
    Set<String> users = new HashSet<>();
    VersionRates versions =
        new History(new WatchedSource(source, job -> users.add(requireNonNullElse(job.user(), ""))))
            .byVersion(selection, messages);
    List<String> jobs =
        Stream.concat(
                shown.stream().flatMap(incident -> incident.jobs().stream()),
                events.stream().map(Event::subject).filter(Subject::isJob).map(Subject::name))
            .distinct()
            .toList();
    return new CaseFacts(
        subject,
        shown,
        counted,
        events,
        found.stream().anyMatch(some -> some.size() == MOST_EVENTS),
        AffectedPart.in(
            telling.isEmpty() ? counted : telling, events, new Inventories(source.inventory())),
        selection,
        versions,
        evidence.runs(jobs),
        users);
  }

  private List<Incident> inFull(List<Incident> incidents) throws IOException {
    List<Incident> whole = new ArrayList<>();
    for (Incident incident : incidents.subList(0, Math.min(incidents.size(), MOST_INCIDENTS))) {
      whole.add(evidence.inFull(incident));
    }
    return whole;
  }

  /** Shows each job to a second reader, since the jobs can be read only once. */
  private record WatchedSource(HistorySource source, Consumer<Job> watcher)
      implements HistorySource {
    @Override
    public List<Nic> inventory() throws IOException {
      return source.inventory();
    }

    @Override
    public List<Maintenance> maintenance() throws IOException {
      return source.maintenance();
    }

    @Override
    public List<Incident> incidents() throws IOException {
      return source.incidents();
    }

    @Override
    public List<Action> actions() throws IOException {
      return source.actions();
    }

    @Override
    public List<Repair> repairs() throws IOException {
      return source.repairs();
    }

    @Override
    public void forEachJob(Consumer<Job> action) throws IOException {
      source.forEachJob(watcher.andThen(action));
    }
  }
}
