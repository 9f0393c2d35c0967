package io.fabwatch.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.OldIndices;
import io.fabwatch.app.testbed.Routine;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.Templates;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.Year;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Templates and mappings, beside those of other releases and of the site. */
class TemplatesIT {
  private static final int YEAR = Year.now(ZoneOffset.UTC).getValue() - 1;

  @TempDir Path folder;

  @Test
  void indicesOfAnOlderReleaseGainNewFieldsAndLoseNoDocument() throws Exception {
    try (var site = new Installation("fields", folder)) {
      var old = new OldIndices(Testbed.ELASTIC, site.prefix);
      install(site);
      old.dropAFieldFromTheTemplate();
      var idle = old.create(YEAR + ".01");
      var frozen = old.create(YEAR + ".02");
      old.create(YEAR + ".03");
      old.call("PUT", "/" + frozen + "/_settings", "{\"index.blocks.read_only\": true}");
      assertThat(old.hasTheField(idle)).isFalse();

      site.start(Role.SINK);
      send(site, "03");
      awaitRollups(site, 1);
      assertThat(old.hasTheField(idle)).isTrue();

      // The first release overwrites the template whenever it starts.
      old.dropAFieldFromTheTemplate();
      send(site, "04");
      awaitRollups(site, 2);
      assertThat(old.hasTheField(old.create(YEAR + ".05"))).isTrue();

      old.call("PUT", "/" + frozen + "/_settings", "{\"index.blocks.read_only\": false}");
      send(site, "02");
      awaitRollups(site, 3);
      assertThat(site.deadLetters()).isEmpty();
    }
  }

  @Test
  void aNewerReleasesTemplateAndTheSitesSettingsOutlastARestart() throws Exception {
    try (var site = new Installation("newer", folder)) {
      var server = new OldIndices(Testbed.ELASTIC, site.prefix);
      install(site);
      var newer = server.template();
      newer.withObject("/template/mappings/properties/error/properties/later").put("type", "long");
      server.put(newer);
      install(site);
      assertThat(server.template()).isEqualTo(newer);

      newer.put("version", 999);
      newer.withObject("/template/settings/index").put("refresh_interval", "7s");
      server.put(newer);
      server.call(
          "PUT",
          "/_component_template/newer-rollups@custom",
          """
          {"template": {"settings": {"number_of_shards": 3, "auto_expand_replicas": "0-2"}}}""");
      install(site);

      assertThat(server.template()).isEqualTo(newer);
      var index = server.create(YEAR + ".01");
      assertThat(server.hasTheField(index)).isTrue();
      assertThat(server.call("GET", "/" + index + "/_settings", "").toString())
          .contains("\"number_of_shards\":\"3\"", "\"auto_expand_replicas\":\"0-2\"");
      assertThat(check(site).succeeded().out()).contains("ok    index templates");
    }
  }

  @Test
  void checkNamesTheTemplatesThatDisplaceOurs() throws Exception {
    try (var site = new Installation("streamed-hpc", folder)) {
      var server = new OldIndices(Testbed.ELASTIC, site.prefix);
      server.call(
          "PUT",
          "/_index_template/more-shards",
          """
          {"index_patterns": ["streamed-hpc-rollups-*"], "priority": 200,
           "template": {"settings": {"number_of_shards": 2}}}""");
      server.call("POST", "/streamed-hpc-rollups-2020.01/_doc/1", "{\"job\": \"a\"}");
      // The shape of Elasticsearch's own template for logs-*-*.
      server.call(
          "PUT",
          "/_index_template/streamed",
          """
          {"index_patterns": ["streamed-*-*"], "priority": 100, "data_stream": {}}""");

      var check = check(site);

      assertThat(check.exit()).isEqualTo(1);
      assertThat(check.out())
          .contains(
              "fail  index template more-shards: takes the place of streamed-hpc-rollups,",
              "streamed-hpc-rollups@custom",
              "fail  index template streamed: would make data streams",
              "warn  index streamed-hpc-rollups-2020.01: has other types than fabwatch's for job");
    }
  }

  private static Cli check(Installation site) {
    return Cli.run("check", "--roles=sink", "--config", site.configFile);
  }

  private static void install(Installation site) throws IOException {
    var servers = new ServerConfig(site.config);
    try (var elastic = servers.elastic()) {
      new Templates(elastic, servers.indices()).install();
    }
  }

  private static void send(Installation site, String month) throws Exception {
    var minute = Instant.parse(YEAR + "-" + month + "-04T05:06:00Z");
    var rollup = new Rollup("c", Rollup.By.JOB, "7", minute, EventClass.LINK, "rule", "EIO", 1, 1);
    site.send(Topic.ROLLUPS, rollup.id(), null, site.connection.write(Topic.ROLLUPS, rollup));
  }

  private static void awaitRollups(Installation site, int count) {
    Routine.eventually(
        () -> assertThat(site.documents("rollups", "error.code:EIO")).hasSize(count));
  }
}
