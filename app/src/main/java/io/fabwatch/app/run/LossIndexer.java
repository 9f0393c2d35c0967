package io.fabwatch.app.run;

import io.fabwatch.console.report.StoredHistory;
import io.fabwatch.core.text.Failures;
import io.fabwatch.history.History;
import io.fabwatch.sinkelastic.admin.HurtJobMarks;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import java.io.IOException;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes what {@code report} counts into the jobs' documents, where Grafana can sum it. */
public record LossIndexer(ElasticClient elastic, Indices indices) {
  private static final Logger LOG = LoggerFactory.getLogger(LossIndexer.class);

  /** Each round reads all jobs and incidents, as a report does. */
  private static final Duration PAUSE = Duration.ofMinutes(10);

  public void index() throws IOException {
    try (StoredHistory history = new StoredHistory(elastic, indices)) {
      new HurtJobMarks(elastic, indices).set(new History(history).hurtRuns());
    }
  }

  void run() throws InterruptedException {
    while (true) {
      Thread.sleep(PAUSE.toMillis());
      try {
        index();
      } catch (IOException | RuntimeException e) {
        // A dashboard's figures are not worth stopping the sink for.
        LOG.warn(
            "hurt jobs will be marked in {} minutes: {}", PAUSE.toMinutes(), Failures.describe(e));
      }
    }
  }
}
