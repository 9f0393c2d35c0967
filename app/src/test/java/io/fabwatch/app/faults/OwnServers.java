package io.fabwatch.app.faults;

import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.testbed.Programs;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.local.servers.ElasticHome;
import io.fabwatch.local.servers.LocalElastic;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A broker and an Elasticsearch that a run may stop, unlike those of the {@link Testbed}. */
final class OwnServers implements AutoCloseable {
  final int kafka = Testbed.port();
  final int elastic = Testbed.port();
  final ChildJvm broker;

  // Not under target/: Elasticsearch's user may not be able to reach the checkout.
  final Path folder = Files.createTempDirectory("fabwatch-faults");

  private final Lifecycle lifecycle = Lifecycle.ofProcess();
  private final ElasticHome home;
  private LocalElastic search;

  OwnServers(String name) throws Exception {
    lifecycle.own(() -> Programs.run("", "rm", "-rf", folder.toString()));
    home =
        ElasticHome.prepare(
            folder.resolve("elasticsearch"), () -> Testbed.ELASTIC_ZIP, System.out::println);
    broker =
        lifecycle.own(
            new ChildJvm(
                name + "-broker",
                List.of("-Xmx512m"),
                Programs.java("java"),
                "-cp",
                "target/fabwatch.jar" + File.pathSeparator + "target/test-classes",
                Broker.class.getName(),
                folder.resolve("kafka").toString(),
                Integer.toString(kafka)));
    broker.start();
    startElasticsearch();
    lifecycle.own(this::stopElasticsearch);
  }

  void startElasticsearch() throws IOException, InterruptedException {
    search = new LocalElastic(home, elastic);
    search.awaitReady();
  }

  void stopElasticsearch() throws IOException {
    search.close();
  }

  @Override
  public void close() {
    lifecycle.close();
  }
}
