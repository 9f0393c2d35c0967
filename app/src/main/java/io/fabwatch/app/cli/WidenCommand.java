package io.fabwatch.app.cli;

import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.streams.widen.Widening;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "widen",
    description =
        "Spread the state over as many partitions as topics.partitions now says. Stop every instance first.")
final class WidenCommand implements Callable<Integer> {
  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin SiteOptions options;
  @Mixin KafkaOptions kafka;

  @Override
  public Integer call() throws InterruptedException {
    Terminal terminal = Terminal.of(command);
    ServerConfig servers = kafka.servers(options.config());
    KafkaConnection connection = servers.connection();
    int wanted = servers.topicAdmin(connection).partitions();
    try (Widening widening = new Widening(connection)) {
      int width =
          widening
              .width()
              .orElseThrow(
                  () ->
                      new BadInput(
                          "there is no state at "
                              + connection.servers()
                              + " yet, so nothing needs widening"));
      if (width != wanted) {
        widening.widen(width, wanted, terminal::say);
      }
    }
    terminal.print("The state has " + Words.count(wanted, "partition") + ".");
    return Fabwatch.RAN;
  }
}
