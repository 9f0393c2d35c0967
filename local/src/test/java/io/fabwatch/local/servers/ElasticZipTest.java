package io.fabwatch.local.servers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ElasticZipTest {
  private static final byte[] CONTENT = "a zip".getBytes(UTF_8);

  @TempDir Path cache;

  private final List<String> progress = new ArrayList<>();
  private HttpServer server;
  private URI url;

  @BeforeEach
  void serve() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          exchange.sendResponseHeaders(200, CONTENT.length);
          exchange.getResponseBody().write(CONTENT);
          exchange.close();
        });
    server.start();
    url = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/elasticsearch.zip");
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void downloadsOnceWithProgress() throws Exception {
    var zip =
        new ElasticZip(
            url, HexFormat.of().formatHex(MessageDigest.getInstance("SHA-512").digest(CONTENT)));

    assertThat(zip.fetch(cache, progress::add))
        .hasBinaryContent(CONTENT)
        .isEqualTo(zip.fetch(cache, progress::add));
    assertThat(progress).hasSize(2).last().asString().startsWith("downloaded");
  }

  @Test
  void keepsNothingThatFailsItsChecksum() {
    assertThatThrownBy(() -> new ElasticZip(url, "00").fetch(cache, progress::add))
        .hasMessageContainingAll("SHA-512", "--elastic-zip");
    assertThat(cache).isEmptyDirectory();
  }
}
