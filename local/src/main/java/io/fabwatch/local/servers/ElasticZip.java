package io.fabwatch.local.servers;

import io.fabwatch.core.text.Failures;
import io.fabwatch.ingest.text.FileWrites;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.function.Consumer;

/** Fetches Elastic's own minimal distribution, which fabwatch may run but does not redistribute. */
public record ElasticZip(URI url, String sha512) {
  public static final String VERSION = "8.19.21";

  public static final ElasticZip CENTRAL =
      new ElasticZip(
          URI.create(
              "https://repo.maven.apache.org/maven2/org/elasticsearch/distribution/integ-test-zip/elasticsearch/"
                  + VERSION
                  + "/elasticsearch-"
                  + VERSION
                  + ".zip"),
          "cf6b0a93860d329937ae7f913ec5073b0c726c77639764b93fc83a304aa1dd9d4defcfa2849948eea3b0b47c2065f994908603939fc2a4774c9c4d868c5ec1dd");

  public static final String LICENCE =
      "Elasticsearch is Elastic's software, under the GNU AGPL v3 or the SSPL, and its x-pack modules under the Elastic License 2.0";

  private static final int PROGRESS_BYTES = 10 << 20;

  /** The zip in {@code cache}, downloaded first if it is not there. */
  public Path fetch(Path cache, Consumer<String> progress) throws IOException {
    Path zip = cache.resolve("elasticsearch-" + VERSION + ".zip");
    if (Files.exists(zip)) {
      return zip;
    }
    progress.accept("downloading Elasticsearch " + VERSION + " from " + url);
    Path partial = Files.createTempFile(Files.createDirectories(cache), "download", ".part");
    partial.toFile().deleteOnExit();
    try {
      if (!download(partial, progress).equals(sha512)) {
        throw new IOException("its SHA-512 is not the expected one");
      }
      return Files.move(partial, zip, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      Files.deleteIfExists(partial);
      throw new IOException(
          "could not download "
              + url
              + " ("
              + Failures.describe(e)
              + "); fetch it elsewhere and give it with --elastic-zip");
    }
  }

  /**
   * Returns the SHA-512 of what it wrote. Unlike HttpClient, a URLConnection has a read timeout.
   */
  private String download(Path to, Consumer<String> progress) throws IOException {
    URLConnection connection = url.toURL().openConnection();
    connection.setConnectTimeout(20_000);
    connection.setReadTimeout(60_000);
    try (DigestInputStream in =
            new DigestInputStream(
                connection.getInputStream(), MessageDigest.getInstance("SHA-512"));
        OutputStream out = Files.newOutputStream(to)) {
      long total = connection.getContentLengthLong();
      long done = 0;
      for (byte[] chunk = in.readNBytes(PROGRESS_BYTES);
          chunk.length > 0;
          chunk = in.readNBytes(PROGRESS_BYTES)) {
        byte[] bytes = chunk;
        FileWrites.naming(to, () -> out.write(bytes));
        done += chunk.length;
        progress.accept(
            "downloaded " + (done >> 20) + (total > 0 ? " of " + (total >> 20) : "") + " MiB");
      }
      return HexFormat.of().formatHex(in.getMessageDigest().digest());
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-512", e);
    }
  }
}
