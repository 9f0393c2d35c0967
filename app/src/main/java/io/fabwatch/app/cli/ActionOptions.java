package io.fabwatch.app.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.run.KafkaDestination;
import io.fabwatch.console.action.Recorder;
import io.fabwatch.console.web.ConsoleQueries;
import io.fabwatch.core.action.InvalidField;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.sinkelastic.client.ElasticClient;
import java.io.IOException;
import java.time.Instant;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the commands for actions and repairs share: the store, Kafka and the form of the answer. */
final class ActionOptions {
  /** A command's work with the store. */
  interface Work {
    void with(ConsoleQueries queries) throws IOException, InterruptedException;
  }

  /** The options of a command that records something. */
  static final class Entry {
    @Option(names = "--author", paramLabel = "NAME", description = "Default: your login name.")
    String author = System.getProperty("user.name", "");

    @Option(names = "--text", paramLabel = "TEXT", description = "What you found or did.")
    @Nullable String text;
  }

  @Mixin SiteOptions options;
  @Mixin ElasticOptions store;
  @Mixin KafkaOptions kafka;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
  TextOrJson format = TextOrJson.TEXT;

  /** Returns the exit code. */
  int run(Work work) throws IOException, InterruptedException {
    ServerConfig servers = store.servers(options.config());
    try (ElasticClient elastic = servers.elastic()) {
      work.with(ConsoleQueries.of(elastic, servers.indices()));
      return Fabwatch.RAN;
    } catch (InvalidField e) {
      throw new BadInput(requireNonNull(e.getMessage()));
    }
  }

  Recorder recorder(ConsoleQueries queries) {
    Config config = options.config();
    ServerConfig servers = kafka.servers(config);
    KafkaConnection connection = servers.connection();
    return queries.recorder(new KafkaDestination(connection, servers.topicAdmin(connection)));
  }

  <T> void print(
      Recorder.Recorded<T> done,
      Function<T, JsonNode> json,
      Function<T, String> text,
      Terminal terminal) {
    if (done.repeat()) {
      terminal.say("this is on record already");
    }
    if (format == TextOrJson.JSON) {
      terminal.print(json.apply(done.record()), true);
    } else {
      terminal.print(text.apply(done.record()));
    }
  }

  @Nullable Instant time(String option, @Nullable String text) {
    Instant time = text == null ? null : options.site().times().readAny(text);
    if (text != null && time == null) {
      throw new BadInput(option + " must be a time such as 2030-01-31T08:00, not '" + text + "'");
    }
    return time;
  }
}
