package io.fabwatch.app.cli;

import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.console.fabric.ClusterFabric;
import io.fabwatch.console.fabric.FabricText;
import io.fabwatch.console.http.ReadinessCheck;
import io.fabwatch.console.web.ApiJson;
import io.fabwatch.console.web.ConsoleQueries;
import io.fabwatch.sinkelastic.client.ElasticClient;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "down", description = "Print the links and switches that are down or erring now.")
final class DownCommand implements Callable<Integer> {
  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin SiteOptions options;
  @Mixin ElasticOptions store;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
  TextOrJson format = TextOrJson.TEXT;

  @Override
  public Integer call() throws IOException {
    Terminal terminal = Terminal.of(command);
    ServerConfig servers = store.servers(options.config());
    try (ElasticClient elastic = servers.elastic()) {
      ConsoleQueries queries = ConsoleQueries.of(elastic, servers.indices());
      Instant now = Instant.now();
      List<ClusterFabric> clusters = queries.fabrics().read(options.cluster, now);
      List<ClusterFabric.Fault> faults = ClusterFabric.openFaults(clusters);
      Duration lag = queries.lag(now);
      if (lag == null || lag.compareTo(ReadinessCheck.TOO_OLD) >= 0) {
        terminal.say("the pipeline is behind or is not running, so this may be out of date");
      }
      if (format == TextOrJson.JSON) {
        terminal.print(ApiJson.of(Map.of("faults", faults)), true);
      } else {
        terminal.print(FabricText.of(faults, clusters.size() > 1));
      }
    }
    return Fabwatch.RAN;
  }
}
