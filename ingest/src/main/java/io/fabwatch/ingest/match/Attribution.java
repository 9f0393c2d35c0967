package io.fabwatch.ingest.match;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.node.Hosts;
import io.fabwatch.core.scheduler.Schedulers;
import io.fabwatch.core.state.Keys;
import io.fabwatch.ingest.rules.Rule;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a line's record, file name and prefixes say about who printed it. */
final class Attribution {
  private static final Pattern JOB_AND_STEP =
      Pattern.compile("(\\d[\\d_+\\[\\]]*)\\.(?:(\\d+|batch|extern|interactive)(?:\\+\\d+)?|.*)");

  private final ReceivedLine received;
  private final LogLine line;
  private final Map<String, String> prefix;
  private final Rule rule;
  private final String cluster;
  private final Map<String, String> named;

  /** {@code named} is what the file's name says. */
  Attribution(
      ReceivedLine received,
      Map<String, String> prefix,
      Rule rule,
      String defaultCluster,
      Map<String, String> named) {
    this.received = received;
    this.line = received.line();
    this.prefix = prefix;
    this.rule = rule;
    cluster = requireNonNullElse(line.cluster(), defaultCluster);
    this.named = named;
  }

  MatchedLine.Origin place() {
    String host = Hosts.canonical(prefix.getOrDefault(CapturedField.LOGGER, line.host()));
    return new MatchedLine.Origin(
        cluster,
        Keys.of(cluster, requireNonNullElse(host, ""), requireNonNullElse(line.file(), "")),
        line.file() != null ? line.file() : host,
        received.readFrom() != null ? received.readFrom() : line.file(),
        received.number(),
        line.offset(),
        requireNonNullElse(line.offset(), received.sequence()),
        readsLikeSystemLog() && !isJobOutput(),
        received.arrived());
  }

  @Nullable String label() {
    return prefix.getOrDefault(
        CapturedField.RANK, line.rank() == null ? null : line.rank().toString());
  }

  /** From the weakest hint to the strongest. */
  Map<String, String> defaults() {
    Map<String, String> defaults = new HashMap<>(named);
    // One node writes a job's combined output for all, so its shipper's host is no reporter.
    if (line.host() != null
        && (line.rank() != null
            || (readsLikeSystemLog() && !named.containsKey(CapturedField.JOB)))) {
      defaults.putIfAbsent(CapturedField.HOST, line.host());
    }
    if (readsLikeSystemLog() && prefix.containsKey(CapturedField.LOGGER)) {
      defaults.put(CapturedField.HOST, prefix.get(CapturedField.LOGGER));
    }
    if (line.rank() != null) {
      defaults.put(CapturedField.RANK, line.rank().toString());
    }
    defaults.putAll(prefix);
    rule.ignored().forEach(defaults::remove);
    if (rule.system() && isJobOutput()) {
      defaults.put(Event.QUOTED, "system-log");
    }
    if (named.containsKey(CapturedField.JOB)) {
      defaults.put(CapturedField.RECORD_JOB, named.get(CapturedField.JOB));
    }
    if (line.job() != null) {
      Matcher job = JOB_AND_STEP.matcher(line.job());
      String id = job.matches() ? job.group(1) : line.job();
      defaults.put(CapturedField.RECORD_JOB, Schedulers.jobId(id));
      if (job.matches() && job.group(2) != null) {
        defaults.put(CapturedField.STEP, job.group(2));
      }
    }
    return defaults;
  }

  /** A job can print anything, so only the file's name and the record can tell this. */
  private boolean isJobOutput() {
    return named.containsKey(CapturedField.JOB) || (line.job() != null && !isUnderVarLog());
  }

  private boolean readsLikeSystemLog() {
    boolean daemon = prefix.containsKey(CapturedField.LOGGER) && prefix.containsKey("program");
    boolean logFile =
        isUnderVarLog() && !named.containsKey(CapturedField.JOB) && line.job() == null;
    return rule.system() || daemon || logFile;
  }

  private boolean isUnderVarLog() {
    return line.file() != null && line.file().startsWith("/var/log/");
  }
}
