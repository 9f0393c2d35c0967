package io.fabwatch.core.verdict;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.Reach;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Advice;
import io.fabwatch.core.incident.Sighting;
import io.fabwatch.core.incident.Thresholds;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Peer;
import io.fabwatch.core.job.Job;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A burst laid out for the verdicts, with reporters, named peers and the job's nodes kept apart.
 */
final class Case {
  private static final Duration COINCIDENT = Duration.ofSeconds(30);

  final Subject subject;
  final Instant start;
  final @Nullable Job job;
  final Inventory inventory;
  final Thresholds thresholds;

  /** Fabric errors, and process and launcher events; each earliest first. */
  final List<Clue> errors;

  final List<Clue> context;

  /** The hosts that reported a fabric error. */
  final Set<String> reporters;

  /** Empty without a job record. */
  final Set<String> jobNodes;

  /** The ranks that died by themselves, the most telling first. */
  final List<Clue> deaths;

  private final Set<String> deadHosts;
  private final Advice advice;
  private final Map<Integer, String> hostByRank = new HashMap<>();

  Case(
      List<Sighting> sightings,
      @Nullable Job job,
      Inventory inventory,
      Thresholds thresholds,
      Advice advice) {
    this.job = job;
    this.inventory = inventory;
    this.thresholds = thresholds;
    this.advice = advice;
    subject = sightings.get(0).first().subject();
    JobNodes own = new JobNodes(job, inventory);
    jobNodes = own.held;
    for (Sighting sighting : sightings) {
      String node = own.reporterOf(sighting);
      if (node != null) {
        sighting.ranks().forEach(rank -> hostByRank.putIfAbsent(rank, node));
      }
    }
    List<Clue> clues =
        sightings.stream().map(sighting -> clue(sighting, own, inventory, hostByRank)).toList();
    errors = clues.stream().filter(clue -> clue.event().fabric()).toList();
    context = clues.stream().filter(clue -> !clue.event().fabric()).toList();
    start = (errors.isEmpty() ? clues : errors).get(0).event().time();
    reporters = Clue.hostsOf(errors);
    deaths = new Deaths(errors, context).find();
    deadHosts = Clue.hostsOf(deaths);
  }

  private static Clue clue(
      Sighting sighting, JobNodes own, Inventory inventory, Map<Integer, String> hostByRank) {
    Event event = sighting.first();
    Set<String> hosts =
        event.host() != null
            ? Stream.ofNullable(own.reporterOf(sighting)).collect(Collectors.toSet())
            : Clue.ranksOf(sighting).stream()
                .map(hostByRank::get)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    List<Peer> peers =
        sighting.peers().stream()
            .flatMap(named -> inventory.peer(named, event).stream())
            .filter(peer -> own.mayName(sighting, peer.name()))
            .distinct()
            .toList();
    String peerRank = event.details().getOrDefault("peer_rank", "");
    if (peers.isEmpty() && peerRank.matches("\\d{1,9}")) {
      peers =
          Stream.ofNullable(hostByRank.get(Integer.valueOf(peerRank)))
              .map(host -> new Peer(host, null, true))
              .toList();
    }
    return new Clue(sighting, hosts, peers, Fate.of(event), Reach.of(event));
  }

  List<Clue> errorsOf(EventClass... classes) {
    return errors.stream().filter(clue -> Stream.of(classes).anyMatch(clue::is)).toList();
  }

  /**
   * Whether a rank on this node died by itself, which is why others could not reach it. Where the
   * death or the peer has no known host, only their coinciding can tie them.
   */
  boolean explainsLossOf(Peer peer) {
    if (peer.resolved() && !deadHosts.isEmpty()) {
      return deadHosts.contains(peer.name());
    }
    return !deaths.isEmpty() && deaths.get(0).event().time().isBefore(start.plus(COINCIDENT));
  }

  /** The catalogue's advice on a clue, or nothing. */
  String adviceOn(Clue clue) {
    return advice.on(clue.event().signature(), clue.event().code()).orElse("").strip();
  }

  /** "job 123", or "the job" if nothing names it. */
  String whose() {
    return subject.isJob() ? "job " + subject.name() : "the job";
  }
}
