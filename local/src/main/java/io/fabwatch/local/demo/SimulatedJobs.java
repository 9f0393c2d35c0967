package io.fabwatch.local.demo;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.publish.Publisher;
import java.util.List;

/** Some finished jobs, with all that they and their nodes printed. */
public record SimulatedJobs(List<Job> jobs, List<LogLine> lines) {
  public void publish(Publisher publisher) {
    jobs.forEach(publisher::job);
    lines.forEach(publisher::line);
    publisher.flush();
  }
}
