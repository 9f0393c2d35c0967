package io.fabwatch.app.testbed;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;

/** A self-signed certificate for 127.0.0.1, with its key, and the file by which to trust it. */
public record Certificate(String pem, String keyPem, Path file) {
  private static final String PASSWORD = "changeit";

  static Certificate create(Path folder) throws Exception {
    var keys = Files.createDirectories(folder).resolve("server.p12");
    Programs.run(
        "",
        Programs.java("keytool"),
        "-J-XX:TieredStopAtLevel=1",
        "-genkeypair",
        "-alias",
        "server",
        "-keyalg",
        "EC",
        "-dname",
        "CN=testbed",
        "-ext",
        "san=ip:127.0.0.1",
        "-keystore",
        keys.toString(),
        "-storepass",
        PASSWORD);
    var store = KeyStore.getInstance(keys.toFile(), PASSWORD.toCharArray());
    var pem = pem("CERTIFICATE", store.getCertificate("server").getEncoded());
    return new Certificate(
        pem,
        pem("PRIVATE KEY", store.getKey("server", PASSWORD.toCharArray()).getEncoded()),
        Files.writeString(folder.resolve("server.pem"), pem));
  }

  private static String pem(String kind, byte[] bytes) {
    var body = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(bytes);
    return "-----BEGIN " + kind + "-----\n" + body + "\n-----END " + kind + "-----\n";
  }
}
