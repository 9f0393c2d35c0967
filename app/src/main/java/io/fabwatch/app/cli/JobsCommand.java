package io.fabwatch.app.cli;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.jobs.JobRuns;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.HeapGuard;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.Topic;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "jobs",
    description = "Publish job records from Slurm or PBS: from files, or by polling sacct.")
final class JobsCommand implements Callable<Integer> {
  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin SiteOptions options;
  @Mixin KafkaOptions kafka;
  @Mixin PollOptions polling;

  @Option(
      names = "--dry-run",
      description = "Print one job a line, as JSON, and publish nothing. Needs no servers.")
  boolean dryRun;

  @Parameters(
      paramLabel = "FILE",
      description =
          "Output of sacct -P, sacct --json or scontrol show job; Slurm's jobcomp records; or a PBS"
              + " accounting log. - is standard input.")
  List<String> files = List.of();

  @Override
  public Integer call() throws InterruptedException {
    if (polling.follow != files.isEmpty()) {
      throw new BadInput("give either files or --follow");
    }
    polling.check();
    Config config = options.config();
    SiteConfig site = new SiteConfig(config);
    Consumer<List<Job>> outlet = dryRun ? this::print : jobs -> publish(config, jobs);
    if (!polling.follow) {
      outlet.accept(
          HeapGuard.reading(
              String.join(", ", files), () -> JobRuns.merge(RecordOptions.jobs(files, site))));
      return Fabwatch.RAN;
    }
    polling.follow(site, outlet, Terminal.of(command));
    return Fabwatch.RAN;
  }

  private void publish(Config config, List<Job> jobs) {
    kafka.publish(config, Topic.JOBS, publisher -> jobs.forEach(publisher::job));
    Terminal terminal = Terminal.of(command);
    terminal.print("Published " + Words.count(jobs.size(), "job") + ".");
    terminal.out().flush();
  }

  private void print(List<Job> jobs) {
    Terminal terminal = Terminal.of(command);
    jobs.forEach(job -> terminal.print(json(job), false));
    terminal.out().flush();
  }

  private static JsonNode json(Job job) {
    return PublicJson.object()
        .put("run_id", job.runId())
        .put("cluster", job.cluster())
        .put("id", job.id())
        .put("raw_id", job.rawId())
        .put("name", job.name())
        .put("user", job.user())
        .put("account", job.account())
        .put("partition", job.partition())
        .put("state", job.state())
        .put("start", PublicJson.text(job.start()))
        .put("end", PublicJson.text(job.end()))
        .put("nodes", job.nodes())
        .put("failed_node", job.failedNode());
  }
}
