package io.fabwatch.app.testbed;

import static org.awaitility.Awaitility.await;

import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.local.servers.ElasticHome;
import io.fabwatch.local.servers.LocalElastic;
import io.fabwatch.local.servers.LocalKafka;
import io.fabwatch.local.servers.Ports;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Properties;

/** The one broker, Elasticsearch and registry that the integration tests share. */
public final class Testbed {
  public static final Path ELASTIC_ZIP =
      Path.of("target/servers/elasticsearch.zip").toAbsolutePath();
  public static final int KAFKA = port();

  /** The same broker over TLS, with SCRAM logins and ACLs. */
  public static final int SECURE_KAFKA = port();

  public static final int ELASTIC = port();

  private static final Lifecycle SERVERS = Lifecycle.ofProcess();
  private static Path folder;
  private static Certificate certificate;
  private static int registry;

  private Testbed() {}

  public static synchronized void start() throws Exception {
    if (folder == null) {
      // Not under target/: Elasticsearch's user may not be able to reach the checkout.
      var data = Files.createTempDirectory("fabwatch-it");
      SERVERS.own(() -> Programs.run("", "rm", "-rf", data.toString()));
      var elastic =
          SERVERS.own(new LocalElastic(elasticHome(data.resolve("elasticsearch")), ELASTIC));
      certificate = Certificate.create(data.resolve("tls"));
      SERVERS.own(new LocalKafka(data.resolve("kafka"), KAFKA, Testbed::addSecureListener));
      elastic.awaitReady();
      folder = data;
    }
  }

  public static ElasticHome elasticHome(Path place) throws Exception {
    return ElasticHome.prepare(place, () -> ELASTIC_ZIP, System.out::println);
  }

  /** The plain listener's anonymous user may do anything, so other tests need no ACLs. */
  private static void addSecureListener(Properties broker) {
    broker.put("listeners", broker.get("listeners") + ",SASL_SSL://127.0.0.1:" + SECURE_KAFKA);
    broker.put(
        "listener.security.protocol.map",
        "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL");
    broker.put("sasl.enabled.mechanisms", "SCRAM-SHA-512");
    broker.put(
        "listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config",
        "org.apache.kafka.common.security.scram.ScramLoginModule required;");
    broker.put("ssl.keystore.type", "PEM");
    broker.put("ssl.keystore.key", certificate.keyPem());
    broker.put("ssl.keystore.certificate.chain", certificate.pem());
    broker.put("authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer");
    broker.put("super.users", "User:ANONYMOUS");
  }

  /** What the secured servers present. */
  public static Certificate certificate() {
    return certificate;
  }

  /** Starts Apicurio on first use, and returns the URL of its Confluent API. */
  public static synchronized String registry() throws Exception {
    start();
    if (registry == 0) {
      int port = port();
      var home = Files.createDirectory(folder.resolve("apicurio"));
      Programs.run("", "tar", "-xzf", "target/servers/apicurio.tar.gz", "-C", home.toString());
      var server =
          new ProcessBuilder(
              Programs.java("java"),
              "-Xmx256m",
              "-Dquarkus.http.host=127.0.0.1",
              "-Dquarkus.http.port=" + port,
              "-jar",
              "apicurio-registry-app-2.3.1.Final-runner.jar");

      var process =
          server
              .directory(home.toFile())
              .redirectErrorStream(true)
              .redirectOutput(new File("target/apicurio.log"))
              .start();
      SERVERS.own(() -> process.destroyForcibly().waitFor());
      await()
          .atMost(Duration.ofMinutes(2))
          .until(() -> Http.get(port, "/apis/ccompat/v6/subjects").status() == 200);
      registry = port;
    }
    return "http://127.0.0.1:" + registry + "/apis/ccompat/v6";
  }

  /** A folder that lasts as long as the servers. */
  public static Path folder() {
    return folder;
  }

  /** Closes {@code resource} just before the servers. */
  public static <T extends AutoCloseable> T own(T resource) {
    return SERVERS.own(resource);
  }

  public static int port() {
    try {
      return Ports.anyFree();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
