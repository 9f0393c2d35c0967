package io.fabwatch.app.security;

import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.ingest.text.YamlNode;
import io.fabwatch.local.servers.ElasticZip;
import io.fabwatch.local.servers.LocalElastic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Base64;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** A second Elasticsearch, with TLS and no rights but those in the documented role file. */
final class SecuredElastic implements AutoCloseable {
  private static final int ROUNDS = 1000;

  final int port = Testbed.port();
  private final LocalElastic server;

  /** Starts it, and does not wait. Each role has one user, of the same name. */
  SecuredElastic(String password) throws Exception {
    var home = Testbed.elasticHome(Testbed.folder().resolve("secured-elasticsearch"));
    var config = home.folder().resolve("elasticsearch-" + ElasticZip.VERSION + "/config");
    var roles = Files.readString(Path.of("../deploy/security/elasticsearch-roles.yml"));
    var names = YamlNode.parse("roles", roles).orElseThrow().entries().keySet();
    var hash = hash(password);
    Files.writeString(config.resolve("roles.yml"), roles);
    Files.write(config.resolve("users"), names.stream().map(name -> name + ":" + hash).toList());
    Files.write(
        config.resolve("users_roles"), names.stream().map(name -> name + ":" + name).toList());
    Files.writeString(config.resolve("server.pem"), Testbed.certificate().pem());
    Files.writeString(config.resolve("server.key"), Testbed.certificate().keyPem());
    server =
        new LocalElastic(
            home,
            port,
            "-Expack.security.enabled=true",
            "-Expack.security.http.ssl.enabled=true",
            "-Expack.security.http.ssl.certificate=server.pem",
            "-Expack.security.http.ssl.key=server.key");
  }

  /** As bin/elasticsearch-users would write it, without a JVM's start for each user. */
  private static String hash(String password) throws GeneralSecurityException {
    var salt = new byte[32];
    var key =
        SecretKeyFactory.getInstance("PBKDF2WithHmacSHA512")
            .generateSecret(new PBEKeySpec(password.toCharArray(), salt, ROUNDS, 256));
    var base64 = Base64.getEncoder();
    return "{PBKDF2}"
        + ROUNDS
        + "$"
        + base64.encodeToString(salt)
        + "$"
        + base64.encodeToString(key.getEncoded());
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
