package io.fabwatch.app.cli;

import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;
import io.fabwatch.schemas.registry.SchemaRegistry;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.util.concurrent.Callable;
import org.apache.avro.SchemaFormatter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "schemas",
    description = "Print or register the Avro schemas of the topics.",
    subcommands = {SchemasCommand.Show.class, SchemasCommand.Register.class})
final class SchemasCommand {

  @Command(name = "show", description = "Print a topic's schema.")
  static final class Show implements Callable<Integer> {
    @CommandLine.Spec CommandLine.Model.CommandSpec command;

    @Parameters(
        paramLabel = "TOPIC",
        description = "Its name without the prefix, such as incidents.")
    String name = "";

    @Override
    public Integer call() {
      Topic topic =
          Words.parse(Topic.class, name)
              .orElseThrow(
                  () ->
                      new BadInput(
                          "'" + name + "' is no topic; choose from " + Words.choices(Topic.class)));
      Terminal.of(command)
          .print(
              SchemaFormatter.format("json/pretty", AvroSchemas.PUBLIC.of(topic.type()).schema()));
      return Fabwatch.RAN;
    }
  }

  @Command(
      name = "register",
      description =
          "Register every topic's schema, for a site that sets auto.register.schemas to false.")
  static final class Register implements Callable<Integer> {
    @CommandLine.Spec CommandLine.Model.CommandSpec command;
    @Mixin SiteOptions options;

    @Override
    public Integer call() {
      ServerConfig servers = new ServerConfig(options.config());
      SchemaRegistry registry =
          new SchemaRegistry(
              servers
                  .registry()
                  .orElseThrow(
                      () -> new BadInput("'" + ConfigKey.REGISTRY_URL.path() + "' must be set"))
                  .registering());
      KafkaConnection connection = servers.connection();
      for (Topic topic : Topic.values()) {
        String subject = AvroCodec.subject(connection.name(topic));
        Terminal.of(command)
            .print(
                subject
                    + " has id "
                    + registry.idOf(subject, AvroSchemas.PUBLIC.of(topic.type()).schema()));
      }
      return Fabwatch.RAN;
    }
  }
}
