package io.fabwatch.core.verdict;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.Placement;
import io.fabwatch.core.event.Reach;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Advice;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.Thresholds;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Peer;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.scheduler.SchedulerAdvice;
import io.fabwatch.core.scheduler.Schedulers;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A burst laid out for the verdicts, with reporters, named peers and the job's nodes kept apart.
 */
final class JobEvidence {
  private static final Duration COINCIDENT = Duration.ofSeconds(30);

  final Subject subject;
  final Instant start;
  final @Nullable Job job;
  final Inventory inventory;
  final Thresholds thresholds;

  /**
   * For the scheduler that the job's record shows, or else its logs, or else the site's settings.
   */
  final SchedulerAdvice scheduler;

  /** Fabric errors, and process and launcher events; each earliest first. */
  final List<ResolvedSummary> errors;

  final List<ResolvedSummary> context;

  /** What healthy jobs print too, earliest first. It is in neither list above. */
  final List<ResolvedSummary> warnings;

  /** The hosts that reported a fabric error. */
  final Set<String> reporters;

  /** Empty without a job record. */
  final Set<String> jobNodes;

  /** The ranks that died by themselves, the most telling first. */
  final List<ResolvedSummary> deaths;

  final RankHosts ranks;
  final Waits waits;

  private final Set<String> deadHosts;
  private final Advice advice;
  private final PlatformAdvice platform;

  JobEvidence(
      List<EventSummary> summaries,
      @Nullable Job job,
      Inventory inventory,
      Thresholds thresholds,
      Advice advice,
      @Nullable String siteScheduler) {
    this.job = job;
    this.inventory = inventory;
    this.thresholds = thresholds;
    scheduler =
        new SchedulerAdvice(
            Schedulers.named(job == null ? null : job.scheduler())
                .or(() -> Schedulers.shownBy(summaries.stream().map(EventSummary::first).toList()))
                .or(() -> Schedulers.named(siteScheduler))
                .orElse(null));
    this.advice = advice;
    platform = PlatformAdvice.shownBy(summaries.stream().map(EventSummary::first).toList());
    subject = summaries.get(0).first().subject();
    JobNodes own = new JobNodes(job, inventory);
    jobNodes = own.held;
    RankHosts placed = new RankHosts(summaries, own);
    ranks = placed;
    List<ResolvedSummary> allResolved =
        summaries.stream()
            .filter(summary -> !Placement.is(summary.first()))
            .map(summary -> summary(summary, own, inventory, placed))
            .toList();
    waits = new Waits(allResolved);
    HangFallout fallout = new HangFallout(waits, placed, allResolved);
    Predicate<ResolvedSummary> isError =
        resolved -> resolved.event().fabric() && fallout.mayBeCause(resolved);
    errors = allResolved.stream().filter(isError).toList();
    warnings = allResolved.stream().filter(resolved -> resolved.event().warning()).toList();
    context =
        allResolved.stream()
            .filter(resolved -> !isError.test(resolved) && !resolved.event().warning())
            .toList();
    start =
        Stream.of(errors, context, warnings)
            .flatMap(List::stream)
            .findFirst()
            .map(ResolvedSummary::summary)
            .orElse(summaries.get(0))
            .time();
    reporters = ResolvedSummary.hostsOf(errors);
    deaths = new RankDeaths(errors, context.stream().filter(fallout::mayBeFatal).toList()).find();
    deadHosts = ResolvedSummary.hostsOf(deaths);
  }

  private static ResolvedSummary summary(
      EventSummary summary, JobNodes own, Inventory inventory, RankHosts ranks) {
    Event event = summary.first();
    Set<String> hosts =
        event.host() != null
            ? Stream.ofNullable(own.reporterOf(summary)).collect(Collectors.toSet())
            : ResolvedSummary.ranksOf(summary).stream()
                .map(ranks::host)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    List<Peer> peers =
        summary.peers().stream()
            .flatMap(named -> inventory.peer(named, event).stream())
            .filter(peer -> own.mayName(summary, peer.name()))
            .distinct()
            .toList();
    String peerRank = event.details().getOrDefault("peer_rank", "");
    if (peers.isEmpty() && peerRank.matches("\\d{1,9}")) {
      peers =
          Stream.ofNullable(ranks.printed(Integer.parseInt(peerRank)))
              .map(host -> new Peer(host, null, true))
              .toList();
    }
    return new ResolvedSummary(summary, hosts, peers, Fate.of(event), Reach.of(event));
  }

  /** Whether ranks waited in vain for a collective. */
  boolean hung() {
    return waits.showHang();
  }

  List<ResolvedSummary> errorsOf(EventClass... classes) {
    return errors.stream().filter(summary -> Stream.of(classes).anyMatch(summary::is)).toList();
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

  /** The catalogue's advice on a summary, or nothing. */
  String adviceOn(ResolvedSummary summary) {
    return platform.applicable(
        scheduler.applicable(
            advice.on(summary.event().signature(), summary.event().code()).orElse("").strip()));
  }

  /** The advice on the earliest of some lines whose own meaning is known, or else on the first. */
  String adviceOnMostTelling(List<ResolvedSummary> lines) {
    return adviceOn(
        lines.stream()
            .filter(
                line ->
                    !advice.isGeneric(line.event().signature()) && !line.reach().showsPeerGone())
            .findFirst()
            .orElse(lines.get(0)));
  }

  /** "job 123", or "the job" if nothing names it. */
  String whose() {
    return subject.isJob() ? "job " + subject.name() : "the job";
  }
}
