package io.fabwatch.app.cli;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Failures;
import io.fabwatch.ingest.jobs.JobPoller;
import io.fabwatch.ingest.jobs.SacctProgram;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.schemas.registry.RegistryException;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code jobs --follow}, which runs a {@link JobPoller} on the wall clock. */
final class PollOptions {
  private static final Duration TIMEOUT = Duration.ofMinutes(5);

  @Option(
      names = "--follow",
      description = "Poll sacct, and publish the runs that are new or changed.")
  boolean follow;

  @Option(
      names = "--interval",
      paramLabel = "SECONDS",
      description = "Time between polls (default: 60).")
  @Nullable Double interval;

  @Option(
      names = "--since",
      paramLabel = "TIME",
      description = "Begin with the jobs that ran at or after this time (default: a day ago).")
  @Nullable String since;

  @Option(
      names = "--clusters",
      paramLabel = "LIST",
      description = "Clusters to ask sacct about, with commas, or all (default: the local one).")
  @Nullable String clusters;

  @Option(
      names = "--sacct",
      paramLabel = "PROGRAM",
      description = "The program to run (default: sacct).")
  @Nullable String program;

  void check() {
    if (!follow && Stream.of(interval, since, clusters, program).anyMatch(Objects::nonNull)) {
      throw new BadInput("--interval, --since, --clusters and --sacct need --follow");
    }
    if (interval != null && !(interval >= 0.01)) {
      throw new BadInput("--interval must be at least 0.01");
    }
    if (clusters != null && !clusters.matches("[^\\s,]+(?:,[^\\s,]+)*")) {
      throw new BadInput("--clusters is '" + clusters + "'; write names with commas, or all");
    }
  }

  /** Polls until it is interrupted. While sacct or Kafka is away, the jobs wait in the database. */
  void follow(SiteConfig site, Consumer<List<Job>> publish, Terminal terminal)
      throws InterruptedException {
    SacctProgram sacct =
        new SacctProgram(
            requireNonNullElse(program, "sacct"), clusters, TIMEOUT, site.cluster(), site.times());
    JobPoller poller = new JobPoller(sacct, start(site, Instant.now()), publish, terminal::say);
    while (true) {
      try {
        if (poller.poll(Instant.now())) {
          continue;
        }
      } catch (IOException | KafkaException | RegistryException e) {
        terminal.say(Failures.describe(e) + "; retrying");
      }
      Thread.sleep((long) (requireNonNullElse(interval, 60.0) * 1000));
    }
  }

  private Instant start(SiteConfig site, Instant now) {
    Instant start = since == null ? now.minus(Duration.ofDays(1)) : site.times().read(since);
    if (start == null || start.isAfter(now)) {
      throw new BadInput(
          "--since is '"
              + since
              + "'; write a time from 2000 to now as 2025-03-04 or 2025-03-04T05:06:07Z");
    }
    return start;
  }
}
