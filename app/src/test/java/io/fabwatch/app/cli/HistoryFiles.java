package io.fabwatch.app.cli;

import static java.util.stream.Collectors.groupingBy;

import io.fabwatch.app.testbed.Cli;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.local.demo.SimulatedHistory;
import io.fabwatch.local.demo.SimulatedJobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The demo's past as the files that a site would have. */
record HistoryFiles(Path inventory, Path jobs, Path logs) {
  static final SimulatedHistory PAST = new SimulatedHistory(Instant.parse("2025-03-15T00:00:00Z"));

  static HistoryFiles write(Path folder) throws IOException {
    SimulatedJobs simulatedJobs = PAST.simulatedJobs();
    var inventory = new ArrayList<>(List.of("node,device,switch,shs,libfabric,valid_from"));
    for (Nic nic : PAST.inventory()) {
      var values = nic.attributes();
      inventory.add(
          String.join(
              ",",
              nic.node(),
              nic.device(),
              values.get("switch"),
              values.get("shs"),
              values.get("libfabric"),
              Objects.toString(nic.validFrom(), "")));
    }
    var jobs = new ArrayList<>(List.of("JobID|User|Partition|State|Start|End|NodeList"));
    for (Job job : simulatedJobs.jobs()) {
      jobs.add(
          String.join(
              "|",
              job.id(),
              job.user(),
              job.partition(),
              job.state(),
              "" + job.start().getEpochSecond(),
              "" + job.end().getEpochSecond(),
              job.nodes()));
    }
    Path logs = Files.createDirectory(folder.resolve("logs"));
    for (var file : simulatedJobs.lines().stream().collect(groupingBy(LogLine::file)).entrySet()) {
      Files.write(
          logs.resolve(Path.of(file.getKey()).getFileName()),
          file.getValue().stream().map(LogLine::message).toList());
    }
    return new HistoryFiles(
        Files.write(folder.resolve("inventory.csv"), inventory),
        Files.write(folder.resolve("jobs.txt"), jobs),
        logs);
  }

  Cli run(Object... arguments) {
    return Cli.run(
        Stream.concat(
                Stream.of(arguments),
                Stream.of(
                    "--timezone=UTC",
                    "--cluster",
                    SimulatedHistory.NAME,
                    "--inventory",
                    inventory,
                    "--jobs",
                    jobs,
                    logs))
            .toArray());
  }
}
