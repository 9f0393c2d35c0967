package io.fabwatch.history;

import static io.fabwatch.core.incident.Verdict.Kind.NODE;
import static io.fabwatch.history.SimulatedRecords.START;
import static io.fabwatch.history.SimulatedRecords.day;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What earns a strike. */
class LemonsTest {
  private final SimulatedRecords records = new SimulatedRecords(200, 1).work(START, 500, 8, 0, 0);

  @Test
  void theSuspectGetsTheStrikeAndItsVictimNone() throws IOException {
    sixJobs(i -> "u" + i).forEach(job -> records.fail(job, NODE, "n1"));
    var nodes = records.nodes().nodes();
    assertThat(nodes.get(0))
        .extracting(
            Ranking.Row::node, Ranking.Row::suspected, Ranking.Row::users, Ranking.Row::flagged)
        .containsExactly("n1", 6, 6, true);
    assertThat(nodes.subList(1, nodes.size())).allMatch(row -> row.suspected() == 0);
  }

  @Test
  void crashesExhaustionOutagesAndIdleFaultsAreNoStrikes() throws IOException {
    for (Job job : sixJobs(i -> "u" + i)) {
      records.fail(job, Verdict.Kind.RANK_DIED, "n1");
      records.fail(job, Verdict.Kind.RESOURCE, "n1");
      records.incidents.add(
          records.incident(job.id(), job.end(), NODE, "X", true, "n1").under("p"));
      records.incidents.add(records.incident(null, job.end(), NODE, "X", false, "n1"));
    }
    assertThat(records.nodes().nodes()).allMatch(row -> row.suspected() == 0 && !row.flagged());
    assertThat(records.nodes().nodes().get(0))
        .extracting(Ranking.Row::node, Ranking.Row::idleFaults)
        .containsExactly("n1", 6);
  }

  @Test
  void oneUserCannotMakeALemonEvenWithAnothersBadLuck() throws IOException {
    sixJobs(i -> i == 0 ? "unlucky" : "eager").forEach(job -> records.fail(job, NODE, "n1"));
    assertThat(records.nodes().nodes().get(0).suspected()).isEqualTo(6);
    assertThat(records.nodes().exclude()).isEmpty();
  }

  @Test
  void recordsWithNoUsersStillFindALemon() throws IOException {
    sixJobs(i -> null).forEach(job -> records.fail(job, NODE, "n1"));
    assertThat(records.nodes().exclude()).containsEntry("c", "n1");
  }

  private List<Job> sixJobs(IntFunction<String> user) {
    return IntStream.range(0, 6)
        .mapToObj(i -> records.job("six" + i, user.apply(i), day(i), 1, "n[0-3]"))
        .toList();
  }
}
