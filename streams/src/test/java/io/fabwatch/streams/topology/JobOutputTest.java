package io.fabwatch.streams.topology;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Verdict;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JobOutputTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final String SECRET = "hunter2";
  private static final String EXCEPTION = "[rank3]: PermissionError: bad token " + SECRET;
  private static final String PEER_CLOSED =
      "[rank0]: RuntimeError: [gloo/transport/tcp/pair.cc:553] Connection closed by peer [10.0.0.2]:4000";

  @TempDir Path state;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anErrorsTextIsInNoTopicAndNoStoreUnlessTheSiteAsks(boolean asked) {
    var parsing = asked ? Engine.PARSING.withErrorText() : Engine.PARSING;
    try (var live = new DrivenTopology(state, CorrelationPolicy.DEFAULT, parsing)) {
      live.lines(
          TestCluster.file(
              "slurm-7.out",
              TIME,
              List.of(
                  EXCEPTION,
                  "[rank4]: Exception ignored in: <Client " + SECRET + ">",
                  "[rank5]: terminate called after throwing an instance of '" + SECRET + "'",
                  "[rank5]:   what():  " + SECRET,
                  "FATAL ERROR: " + SECRET,
                  "job.sh: line 4: " + SECRET + ": command not found",
                  PEER_CLOSED)));
      live.settle();
      live.settle();

      var written = live.written();

      assertThat(written).anyMatch(bytes -> bytes.contains("PermissionError"));
      assertThat(written.stream().anyMatch(bytes -> bytes.contains(SECRET))).isEqualTo(asked);
    }
  }

  @Test
  void bothStreamsAreOneJobWhoseRecordConfirmsTheNumberInTheirName() {
    var incidents =
        Engine.both(
            state,
            engine -> {
              engine.lines(TestCluster.file("train-412.out", TIME, List.of(EXCEPTION)));
              engine.lines(
                  TestCluster.file("train-412.err", TIME.plusSeconds(1), List.of(PEER_CLOSED)));
              engine.lines(TestCluster.file("run.out", TIME, List.of(EXCEPTION)));
              engine.lines(TestCluster.file("run.err", TIME.plusSeconds(1), List.of(PEER_CLOSED)));
              engine.settle();
              engine.job(TestCluster.running("412", "n[1-2]", TIME.minusSeconds(60)));
            });

    assertThat(incidents)
        .allMatch(incident -> incident.verdict().kind().equals(Verdict.Kind.RANK_DIED))
        .map(incident -> String.join(",", incident.jobs()))
        .containsExactlyInAnyOrder("412", "");
  }
}
