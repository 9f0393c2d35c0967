package io.fabwatch.app.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Routine;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.registry.RegistryException;
import io.fabwatch.schemas.registry.SchemaId;
import io.fabwatch.schemas.registry.SchemaRegistry;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.avro.SchemaBuilder;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code check} on the shared servers, which ask for no login. */
class CheckIT {
  @TempDir Path folder;

  @Test
  void theListedTopicsAreThoseThatFabwatchAndStreamsCreate() throws Exception {
    try (var site = new Installation("listed", folder, "streams.topic.segment.ms: 600000");
        var owner = new KafkaOwner()) {
      var listed =
          Cli.run("check", "--topics", "--config", site.configFile)
              .succeeded()
              .out()
              .lines()
              .map(KafkaOwner::topic)
              .toList();
      assertThat(Cli.run("check", "--config", site.configFile).succeeded().out())
          .contains(
              "has the transactions of Kafka 2.5",
              "topic listed.logs: will be created",
              "writing was not checked");
      assertThat(owner.admin.listTopics().names().get())
          .noneMatch(name -> name.startsWith("listed."));

      site.start(Role.STREAMS);

      Routine.eventually(
          () ->
              assertThat(owner.admin.listTopics().names().get())
                  .filteredOn(name -> name.startsWith("listed."))
                  .containsExactlyInAnyOrderElementsOf(
                      listed.stream().map(NewTopic::name).toList()));
      for (var topic : listed) {
        var resource = new ConfigResource(ConfigResource.Type.TOPIC, topic.name());
        var settings =
            owner
                .admin
                .describeConfigs(List.of(resource))
                .all()
                .get()
                .get(resource)
                .entries()
                .stream()
                .filter(entry -> entry.source() == ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG)
                .collect(Collectors.toMap(ConfigEntry::name, ConfigEntry::value));
        var found =
            owner
                .admin
                .describeTopics(List.of(topic.name()))
                .allTopicNames()
                .get()
                .get(topic.name());
        assertThat(settings).as(topic.name()).isEqualTo(topic.configs());
        assertThat(found.partitions()).as(topic.name()).hasSize(topic.numPartitions());
      }
    }
  }

  @Test
  void topicsThatWouldLoseRecordsAreNamed() throws Exception {
    try (var site =
            new Installation(
                "lossy", folder, "topics.replication: 3", "jobs.jobcomp-topics: lossy-slurm");
        var owner = new KafkaOwner()) {
      owner.create(
          Stream.of(
              "--topic lossy.logs --config cleanup.policy=compact",
              "--topic lossy.inventory",
              "--topic lossy.dead-letters",
              "--topic lossy.actions",
              "--topic lossy.streams-by-job-repartition --partitions 3",
              "--topic lossy.streams-by-node-repartition --partitions 2 --config max.message.bytes=9000000"));

      Routine.eventually(
          () ->
              assertThat(Cli.run("check", "--config", site.configFile).out())
                  .contains(
                      "fail  topic lossy.logs: has cleanup.policy=compact",
                      "--topic lossy.inventory --add-config cleanup.policy=compact",
                      "warn  topic lossy.dead-letters: has max.message.bytes=",
                      "fail  topic lossy.streams-by-job-repartition: has 3 partitions, not 2",
                      "warn  topic lossy.streams-by-node-repartition: has retention.ms=",
                      "warn  topic lossy.actions: has retention.ms=",
                      "fail  topic lossy.events: cannot be created",
                      "fail  topic lossy-slurm: does not exist"));
    }
  }

  @Test
  void aSchemaThatMayNotBeRegisteredIsNamedAndLeftAlone() throws Exception {
    var url = "schema.registry.url: " + Testbed.registry();
    try (var site = new Installation("subjects", folder, url, "auto.register.schemas: false")) {
      Object[] check = {"check", "--roles=console", "--config", site.configFile};

      assertThat(Cli.run(check).out())
          .contains("fail  subject subjects.events-value", "run 'fabwatch schemas register'");
      Cli.run("schemas", "register", "--config", site.configFile).succeeded();
      assertThat(Cli.run(check).succeeded().out())
          .contains("subject subjects.events-value: has id");
    }
  }

  @Test
  void aRegistryUrlWithTheWrongPathCondemnsNoRecord() throws Exception {
    try (var site =
        new Installation("astray", folder, "schema.registry.url: " + Testbed.registry() + "/v0")) {
      var registry =
          new SchemaRegistry(new ServerConfig(site.config).registry().orElseThrow().impatient());

      assertThatThrownBy(() -> registry.schemaOf(new SchemaId.Serial(1, null)))
          .isInstanceOf(RegistryException.class);
      assertThat(Cli.run("check", "--roles=console", "--config", site.configFile).out())
          .contains("fail  registry", "with its path");
    }
  }

  @Test
  void aSchemaThatRefersToAnotherSubjectIsRead() throws Exception {
    try (var site =
        new Installation("referring", folder, "schema.registry.url: " + Testbed.registry())) {
      var url = URI.create(Testbed.registry());
      var registry = new SchemaRegistry(new ServerConfig(site.config).registry().orElseThrow());
      var origin = SchemaBuilder.record("site.Origin").fields().requiredString("host").endRecord();
      registry.idOf("origin", origin);
      var line =
          PublicJson.object()
              .put(
                  "schema",
                  "{'type':'record','name':'site.Line','fields':[{'name':'origin','type':'site.Origin'}]}"
                      .replace('\'', '"'));
      line.putArray("references")
          .addObject()
          .put("name", "site.Origin")
          .put("subject", "origin")
          .put("version", 1);
      var registered =
          Http.send(
              "POST", url.getPort(), url.getPath() + "/subjects/line/versions", line.toString());

      assertThat(registered.status()).as(registered.body()).isEqualTo(200);
      assertThat(
              registry
                  .schemaOf(new SchemaId.Serial(registered.json().path("id").asInt(), "line"))
                  .getField("origin")
                  .schema())
          .isEqualTo(origin);
    }
  }
}
