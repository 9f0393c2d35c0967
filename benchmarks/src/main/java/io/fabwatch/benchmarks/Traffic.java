package io.fabwatch.benchmarks;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.local.simulate.Workload;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Simulated jobs of several shapes, which print side by side. */
record Traffic(List<Workload> shapes) {
  /** One job of a shape. */
  record Run(Workload shape, int job) {
    String id() {
      return shape.id(job);
    }
  }

  static Traffic of(Workload... shapes) {
    return new Traffic(List.of(shapes));
  }

  /** Beside each large job that fails, 6 one-node jobs that fail and 60 that do not. */
  static Traffic ordinary(int largeJobs) {
    return of(
        Workload.ordinary(largeJobs),
        new Workload(6 * largeJobs, 1, 1, 499, 2),
        new Workload(60 * largeJobs, 1, 1, 49, 3).healthy());
  }

  /** These jobs, with ids that so many others have not used. */
  Traffic after(int otherJobs) {
    List<Workload> numbered = new ArrayList<>();
    int before = otherJobs;
    for (Workload shape : shapes) {
      numbered.add(shape.after(before));
      before += shape.jobs();
    }
    return new Traffic(numbered);
  }

  int jobs() {
    return shapes.stream().mapToInt(Workload::jobs).sum();
  }

  long lines() {
    return shapes.stream().mapToLong(Workload::lines).sum();
  }

  /** Each shape's jobs are spread evenly, so a shape of one job comes last. */
  List<Run> runs() {
    return shapes.stream()
        .flatMap(shape -> IntStream.range(0, shape.jobs()).mapToObj(job -> new Run(shape, job)))
        .sorted(Comparator.comparingDouble(run -> (run.job() + 1.0) / run.shape().jobs()))
        .toList();
  }

  /**
   * Whether each job that failed has one exact incident, which knows its record, and no other job
   * has any.
   */
  boolean isAnsweredBy(Collection<Incident> incidents) {
    return shapes.stream()
        .allMatch(
            shape -> {
              List<Incident> own =
                  incidents.stream()
                      .filter(
                          incident ->
                              incident.scope() == Incident.Scope.JOB && shape.owns(incident))
                      .toList();
              return shape.isAnsweredBy(own)
                  && own.stream().allMatch(incident -> incident.user() != null);
            });
  }
}
