package io.fabwatch.core.correlation;

import static io.fabwatch.core.correlation.DrivenCorrelators.transport;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A job-wide failure that comes after more one-node failures than a tick revises. */
class RevisionOrderTest {
  private final DrivenCorrelators site = new DrivenCorrelators(CorrelationPolicy.DEFAULT);

  @BeforeEach
  void failOnManySingleNodesAndThenOnOneJob() {
    IntStream.range(1000, 1600).forEach(job -> site.sees(transport("" + job, job, 600L * job)));
    site.seesNodes("9", 1, 8, 0);
  }

  @Test
  void theWideJobGoesFirst() {
    assertThat(site.soon()).hasSizeLessThan(601).extracting(Incident::nodes).contains("n[1-8]");
    assertThat(site.soon()).hasSize(601);
  }

  @Test
  void behindTheLogsTheOthersTrickleAndNoneIsLost() {
    site.behind = true;
    assertThat(site.soon()).hasSizeBetween(2, 10).extracting(Incident::nodes).contains("n[1-8]");

    site.seesNodes("9", 9, 9, 0);
    assertThat(site.soon()).hasSizeBetween(3, 20).extracting(Incident::nodes).contains("n[1-9]");

    site.behind = false;
    site.soon();
    assertThat(site.soon()).hasSize(601);
  }

  @Test
  void behindTheLogsALargeJobRestsLongerButNotOnceTheyAreRead() {
    site.behind = true;
    site.seesNodes("9", 9, 5000, 0);
    assertThat(site.soon()).extracting(Incident::nodeCount).contains(5000);

    site.seesNodes("9", 5001, 5001, 0);
    assertThat(site.soon()).extracting(Incident::nodeCount).contains(5000);
    assertThat(site.after(Duration.ofSeconds(4))).extracting(Incident::nodeCount).contains(5001);

    site.seesNodes("9", 5002, 5002, 0);
    assertThat(site.soon()).extracting(Incident::nodeCount).contains(5001);
    site.behind = false;
    assertThat(site.soon()).extracting(Incident::nodeCount).contains(5002);
  }
}
