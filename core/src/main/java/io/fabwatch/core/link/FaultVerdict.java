package io.fabwatch.core.link;

import static java.util.stream.Collectors.joining;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.incident.Verdict.Confidence;
import io.fabwatch.core.inventory.Link;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.link.Trouble.Kind;
import io.fabwatch.core.scheduler.SchedulerAdvice;
import io.fabwatch.core.scheduler.Schedulers;
import io.fabwatch.core.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Puts a fault into words.
 *
 * @param hurt the incidents of the jobs that it hurt, earliest first
 * @param onlyLink whether it is the only link that its node is known to have
 */
record FaultVerdict(Fault fault, List<IncidentReport> hurt, boolean onlyLink, Topology topology) {

  private static final int CAUSE_LINES = 4;
  private static final int EVIDENCE_LINES = 8;
  private static final int MOST_NAMED = 3;

  Verdict verdict() {
    Part part = fault.part;
    boolean ofNode =
        part instanceof Part.Node || (part instanceof Part.LonePort port && port.onNode());
    return new Verdict(
        part instanceof Part.Switches
            ? Verdict.Kind.SWITCH
            : ofNode ? Verdict.Kind.NODE : Verdict.Kind.CABLE,
        ofNode ? part.hosts() : part.suspects(),
        confidence(),
        sentences(subject() + " " + history() + effect(), doubt(), state()),
        evidence(),
        sentences(advice(), drain()));
  }

  static List<String> jobsOf(List<IncidentReport> reports) {
    return reports.stream()
        .flatMap(each -> each.incident().jobs().stream())
        .distinct()
        .sorted()
        .toList();
  }

  /** How often the link was lost. A counter and a log that saw the same losses count once. */
  static long losses(Fault fault) {
    return Stream.of(Kind.DOWN, Kind.TOGGLED, Kind.LEFT_DOWN, Kind.DROPPED, Kind.FLAPPED)
        .mapToLong(
            kind ->
                fault.troubles.stream()
                    .filter(each -> each.kind() == kind)
                    .mapToLong(each -> kind == Kind.FLAPPED ? each.record().event().count() : 1)
                    .sum())
        .max()
        .orElseThrow();
  }

  private Confidence confidence() {
    Part part = fault.part;
    if (part instanceof Part.Candidates
        || (part instanceof Part.Node && hurt.isEmpty())
        || mayBeManagersSwitch()) {
      return Confidence.LOW;
    }
    boolean named = part instanceof Part.Switches || (part instanceof Part.Cable c && !c.guessed());
    return named && !isInferred() && !mayBeNode() ? Confidence.HIGH : Confidence.MEDIUM;
  }

  private boolean isInferred() {
    return fault.troubles.stream().allMatch(each -> each.kind() == Kind.TOGGLED);
  }

  private boolean mayBeNode() {
    return onlyLink && losses(fault) == 1;
  }

  private String subject() {
    Part part = fault.part;
    if (part instanceof Part.Cable cable) {
      return phrase(cable.link());
    }
    if (part instanceof Part.LonePort lone) {
      return lone.onNode() ? "The link of " + ofNode(lone.port()) : ofSwitch(lone.port());
    }
    if (part instanceof Part.Candidates) {
      return (part.switches().size() == 1 ? "A link of " : "A link between ")
          + list(part.switches(), "switches");
    }
    if (part instanceof Part.Switches) {
      int count = part.switches().size();
      return (count == 1 ? "Switch " : count <= MOST_NAMED ? "Switches " : "")
          + list(part.switches(), "switches");
    }
    return (part instanceof Part.Node ? "All links of " : "The port ") + part.suspects().get(0);
  }

  private String history() {
    List<String> what = new ArrayList<>();
    long losses = losses(fault);
    if (losses > 1) {
      what.add((fault.part instanceof Part.Switches ? "went down " : "flapped ") + times(losses));
    } else if (losses == 1) {
      what.add(
          fault.latest().kind() == Kind.LEFT_DOWN
              ? "did not come back with the others"
              : "went down");
    }
    long changes = fault.troubles.stream().filter(each -> each.kind() == Kind.CHANGED).count();
    if (changes > 0) {
      what.add("changed state" + (changes == 1 ? "" : " " + times(changes)));
    }
    fault.troubles.stream()
        .filter(each -> each.kind() == Kind.ERRING)
        .reduce((earlier, later) -> later)
        .map(last -> last.record().event().details().get(PortEvent.REASON))
        .map(reason -> "shows errors (" + reason + ")")
        .or(() -> Optional.of("shows errors").filter(text -> what.isEmpty()))
        .ifPresent(what::add);
    int cutOff = fault.part.hosts().isEmpty() ? fault.cutOff().size() : 0;
    return String.join(" and ", what)
        + (cutOff == 0 ? "" : " with the links of " + Words.count(cutOff, "node"));
  }

  private String effect() {
    if (hurt.isEmpty()) {
      return "; no job is known to be hurt.";
    }
    List<String> jobs = jobsOf(hurt);
    String whom =
        jobs.isEmpty()
            ? "a job"
            : jobs.size() > MOST_NAMED
                ? Words.count(jobs.size(), "job")
                : (jobs.size() == 1 ? "job " : "jobs ") + list(jobs, "jobs");
    return (fault.part instanceof Part.Candidates ? ", and may have broken " : ", and broke ")
        + whom
        + ".";
  }

  /** What the records leave open. */
  private String doubt() {
    Part part = fault.part;
    if (part instanceof Part.Candidates && !part.links().isEmpty()) {
      List<Link> links = part.links();
      return "The records do not say which. "
          + (links.size() > Part.Candidates.MOST_NAMED
              ? "There are " + links.size() + " candidates."
              : "The candidates are "
                  + links.stream().map(FaultVerdict::phrase).collect(joining("; "))
                  + ".");
    }
    if (part.links().isEmpty() && !(part instanceof Part.Switches || part instanceof Part.Node)) {
      return "The cabling does not say what is at the other end.";
    }
    if (part instanceof Part.Node || mayBeNode()) {
      return "The node may have been shut down or have crashed.";
    }
    return mayBeManagersSwitch()
        ? "The subnet manager sees the same if its own switch loses its links to them, so check that switch first."
        : "";
  }

  /** Whether these are all the neighbours of one switch, from which they may only seem down. */
  private boolean mayBeManagersSwitch() {
    List<String> lost = fault.part instanceof Part.Switches ? fault.part.switches() : List.of();
    return lost.size() > 1
        && topology.neighbours(lost.get(0), fault.start()).stream()
            .anyMatch(
                name ->
                    Set.copyOf(topology.neighbours(name, fault.start())).equals(Set.copyOf(lost)));
  }

  private String state() {
    Kind last = fault.latest().kind();
    String it =
        fault.part instanceof Part.Node
                || (fault.part instanceof Part.Switches && fault.part.switches().size() > 1)
            ? "They are"
            : "It is";
    if (fault.isRepaired()) {
      return "A repair was recorded.";
    }
    if (fault.isDown()) {
      return last == Kind.TOGGLED
          ? "It is still down, if it was up before: traps do not say which way a link changed."
          : it + " still down.";
    }
    return switch (last) {
      case DOWN, TOGGLED, LEFT_DOWN, FLAPPED -> it + " up again.";
      case DROPPED -> "Its source does not report when it is up again.";
      case CHANGED -> "One trap does not say whether it is down or up.";
      case ERRING -> "";
    };
  }

  private String advice() {
    Part part = fault.part;
    if (part instanceof Part.Switches) {
      return "Check the switch's power and its ports in the fabric manager.";
    }
    if (part instanceof Part.Node) {
      return "If nobody shut it down, check its power and its console.";
    }
    if (part instanceof Part.Cable cable) {
      return "Reseat the cable"
          + topology
              .inventory()
              .cabling()
              .serial(cable.link().first(), fault.start())
              .map(serial -> " (serial number " + serial + ")")
              .orElse("")
          + " at both ends, and replace it if the fault returns."
          + (cable.link().toNode()
              ? ""
              : " Until then, disable one of its ports, so that traffic is routed round it.");
    }
    return part.links().isEmpty()
        ? "Import the cabling, so that both ends can be named, or look the port up in the fabric manager."
        : "Find the port that is down or has counted a loss of link, with iblinkinfo or ibqueryerrors.";
  }

  private String drain() {
    SchedulerAdvice scheduler =
        new SchedulerAdvice(
            hurt.stream()
                .flatMap(report -> Schedulers.named(report.scheduler()).stream())
                .findFirst()
                .orElse(null));
    if (fault.cutOff().isEmpty()) {
      return "";
    }
    List<String> own = fault.part.hosts();
    return (own.isEmpty()
            ? "The nodes behind it lost a link. "
            : "Jobs on " + own.get(0) + " may fail. ")
        + scheduler.drain(
            fault.cutOff(), fault.part instanceof Part.Switches ? "switch fault" : "link fault");
  }

  /** The first losses and the last record, then one line from each job. */
  private List<Verdict.Evidence> evidence() {
    Trouble last = fault.latest();
    Stream<PortEvent> firsts =
        fault.troubles.size() == 1
            ? last.records().stream()
            : fault.troubles.stream().map(Trouble::record);
    Stream<PortEvent> ending =
        Stream.concat(
                Stream.ofNullable(fault.repair),
                last.records().stream().filter(each -> each.time().equals(last.last())))
            .limit(1);
    Stream<Verdict.Evidence> causes =
        Stream.concat(firsts.distinct().limit(CAUSE_LINES - 1), ending)
            .map(PortEvent::event)
            .distinct()
            .sorted(Event.EARLIEST_FIRST)
            .map(event -> Verdict.Evidence.of(event, Verdict.Role.CAUSE));
    Stream<Verdict.Evidence> cascade =
        hurt.stream()
            .flatMap(
                report ->
                    report.incident().verdict().evidence().stream()
                        .filter(line -> line.role() != Verdict.Role.TEARDOWN)
                        .limit(1))
            .map(line -> line.as(Verdict.Role.CASCADE));
    return Stream.concat(causes, cascade).limit(EVIDENCE_LINES).toList();
  }

  /** The live pipeline thins out the records of the later ones. */
  private static String times(long count) {
    return (count >= Fault.KEPT_WHOLE ? "at least " + Fault.KEPT_WHOLE : count) + " times";
  }

  private static String phrase(Link link) {
    return ofSwitch(link.first())
        + " to "
        + (link.toNode() ? ofNode(link.second()) : ofSwitch(link.second()));
  }

  private static String ofSwitch(Port port) {
    return port.owner() + " port " + port.name();
  }

  private static String ofNode(Port port) {
    return port.owner() + " " + port.name();
  }

  private static String list(List<String> names, String plural) {
    int last = names.size() - 1;
    if (names.size() > MOST_NAMED) {
      return names.size() + " " + plural;
    }
    return (last == 0 ? "" : String.join(", ", names.subList(0, last)) + " and ") + names.get(last);
  }

  private static String sentences(String... sentences) {
    return Stream.of(sentences).filter(each -> !each.isEmpty()).collect(joining(" "));
  }
}
