package io.fabwatch.ingest.jobs;

import io.fabwatch.core.job.Job;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.node.Hosts;
import io.fabwatch.core.scheduler.Scheduler;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.records.ClusterNames;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.Undecodable;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A job's fields as a scheduler wrote them. Every format becomes a {@link Job} through here, so a
 * run is the same whichever format told of it.
 */
record JobRecord(
    Scheduler scheduler,
    @Nullable String cluster,
    @Nullable String id,
    @Nullable String rawId,
    @Nullable String name,
    @Nullable String user,
    @Nullable String account,
    @Nullable String partition,
    @Nullable String state,
    @Nullable String start,
    @Nullable String end,
    @Nullable String nodes,
    @Nullable String failedNode) {

  /** The record of an array's remaining tasks lists them, or gives Slurm's number for "none". */
  private static final Pattern NO_SINGLE_TASK =
      Pattern.compile("(\\d{1,18})_(?:\\[\\d[\\d,:%.-]*+]?|\\d++[,%-][\\d,:%.-]++|4294967294)");

  private static final Pattern LOCAL_TIME = Pattern.compile(".*[T ]\\d\\d?:\\d\\d(?::\\d\\d)?");
  private static final Set<String> UNSET = Set.of("unknown", "none", "none assigned", "0");

  /** The id as sacct prints it. Slurm gives a job that is part of nothing the parent 0. */
  static @Nullable String slurmId(
      @Nullable String rawId,
      @Nullable String arrayJob,
      @Nullable String arrayTask,
      @Nullable String hetJob,
      @Nullable String hetOffset) {
    if (set(arrayJob) != null && arrayTask != null) {
      return arrayJob + "_" + arrayTask;
    }
    return set(hetJob) != null && hetOffset != null ? hetJob + "+" + hetOffset : rawId;
  }

  /** Empty for a job that never held a node; throws {@link Undecodable} for a bad field. */
  Optional<Job> job(ClusterNames clusters, Times times) {
    String started = set(start);
    String hostlist = set(nodes);
    if (started == null || hostlist == null) {
      return Optional.empty();
    }
    String jobId = jobId();
    if (rawId != null && scheduler.jobId(rawId).isEmpty()) {
      throw bad(quoted(rawId) + " is not a raw job id");
    }
    Instant from = time("start", started, times);
    String failed = set(failedNode);
    return Optional.of(
        new Job(
            clusters.named(cluster),
            jobId,
            rawId,
            name,
            user,
            account,
            partition,
            state == null ? null : scheduler.state(state),
            from,
            endAfter(from, times),
            Hostlist.compress(hosts(hostlist)),
            failed == null ? null : host(failed),
            scheduler.name()));
  }

  /** A run that does not say which task of its array it was goes by its raw id. */
  private String jobId() {
    if (id == null) {
      throw new Undecodable("the job has no id");
    }
    Matcher array = NO_SINGLE_TASK.matcher(id);
    if (array.matches()) {
      return rawId != null ? rawId : array.group(1);
    }
    String refusal = quoted(id) + " is not a job id";
    return scheduler.jobId(id).orElseThrow(() -> new Undecodable(refusal));
  }

  private @Nullable Instant endAfter(Instant from, Times times) {
    String ended = set(end);
    if (ended == null) {
      return null;
    }
    Instant to = time("end", ended, times);
    // The hour that repeats in autumn can put a local end before its start.
    if (to.isBefore(from) && LOCAL_TIME.matcher(ended).matches()) {
      to = to.plus(Duration.ofHours(1));
    }
    if (to.isBefore(from)) {
      throw new Undecodable("job " + id + " ends before it starts");
    }
    return to;
  }

  private Instant time(String field, String text, Times times) {
    Instant time = times.read(text);
    if (time == null) {
      throw bad(
          "the "
              + field
              + " "
              + quoted(text)
              + " is not an ISO 8601 or epoch time from 2000 to 2099");
    }
    return time;
  }

  private List<String> hosts(String hostlist) {
    try {
      List<String> names = Hostlist.expand(hostlist);
      if (names.isEmpty()) {
        throw bad(quoted(hostlist) + " names no host");
      }
      return names.stream().map(this::host).toList();
    } catch (IllegalArgumentException e) {
      throw bad(quoted(hostlist) + " is not a hostlist: " + e.getMessage());
    }
  }

  private String host(String text) {
    return Optional.ofNullable(Hosts.canonical(text))
        .orElseThrow(() -> bad(quoted(text) + " is not a host name"));
  }

  private Undecodable bad(String cause) {
    return new Undecodable("job " + id + ": " + cause);
  }

  private static String quoted(String text) {
    return "'" + Texts.cut(text, 80) + "'";
  }

  private static @Nullable String set(@Nullable String text) {
    return text == null || UNSET.contains(text.toLowerCase(Locale.ROOT)) ? null : text;
  }
}
