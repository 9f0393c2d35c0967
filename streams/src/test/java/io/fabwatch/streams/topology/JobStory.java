package io.fabwatch.streams.topology;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What job 7 on n[1-32] and its nodes print. Times are seconds from an hour into its run. */
final class JobStory {
  private static final Instant ZERO = Instant.parse("2025-03-04T05:00:00Z");

  private final List<Consumer<Engine>> steps = new ArrayList<>();

  JobStory out(int second, String... lines) {
    return prints(second, "n1", "slurm-7.out", List.of(lines));
  }

  JobStory err(int second, String... lines) {
    return prints(second, "n1", "slurm-7.err", List.of(lines));
  }

  JobStory syslog(int second, String host, String... lines) {
    return prints(second, host, "/var/log/messages", List.of(lines));
  }

  /** Ranks on the first nodes find their peers gone. */
  JobStory survivors(int second, int nodes) {
    return prints(
        second, "n1", "slurm-7.out", CrayMpichOutput.burst("7", nodes, ZERO.plusSeconds(second)));
  }

  JobStory ends(int second, String state) {
    return run(-3600, second, state, null);
  }

  JobStory run(int from, int to, String state, String failedNode) {
    var job =
        new Job(
            "default",
            "7",
            null,
            null,
            "ada",
            null,
            null,
            state,
            ZERO.plusSeconds(from),
            ZERO.plusSeconds(to),
            "n[1-32]",
            failedNode);
    steps.add(engine -> engine.job(job));
    return this;
  }

  private JobStory prints(int second, String host, String file, List<String> lines) {
    long offset = steps.size() * 1_000_000L;
    Instant time = ZERO.plusSeconds(second);
    List<LogLine> shipped =
        IntStream.range(0, lines.size())
            .mapToObj(
                i ->
                    new LogLine(
                        time, null, host, file, offset + i * 500L, null, null, lines.get(i)))
            .toList();
    steps.add(engine -> engine.lines(shipped));
    return this;
  }

  List<Incident> incidents() {
    var engine = new LocalEngine();
    steps.forEach(step -> step.accept(engine));
    return engine.incidents();
  }

  List<String> verdicts() {
    return describe(incidents());
  }

  /** The verdicts on which both engines agree when the steps arrive last first, one by one. */
  List<String> verdictsBackwardsAndLive(Path state) {
    List<Consumer<Engine>> backwards = new ArrayList<>(steps);
    Collections.reverse(backwards);
    return describe(
        Engine.both(
            state,
            engine ->
                backwards.forEach(
                    step -> {
                      step.accept(engine);
                      engine.settle();
                    })));
  }

  private static List<String> describe(List<Incident> incidents) {
    return incidents.stream()
        .map(
            incident ->
                Words.of(incident.verdict().kind())
                    + " "
                    + incident.verdict().suspects()
                    + (incident.page() ? " page" : ""))
        .toList();
  }
}
