package io.fabwatch.app.config;

import io.fabwatch.core.text.Failures;
import io.fabwatch.ingest.text.BadInput;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/** TLS contexts from the files that a configuration names. */
public final class Tls {
  private Tls() {}

  static @Nullable SSLContext forRegistry(Config config) {
    KeyStore trusted =
        config.find(ConfigKey.REGISTRY_TRUSTSTORE).isEmpty()
            ? null
            : config.text(ConfigKey.REGISTRY_TRUSTSTORE_TYPE).equalsIgnoreCase("PEM")
                ? pem(config, ConfigKey.REGISTRY_TRUSTSTORE)
                : store(
                    config, ConfigKey.REGISTRY_TRUSTSTORE, ConfigKey.REGISTRY_TRUSTSTORE_PASSWORD);
    KeyStore own =
        config.find(ConfigKey.REGISTRY_KEYSTORE).isEmpty()
            ? null
            : store(config, ConfigKey.REGISTRY_KEYSTORE, ConfigKey.REGISTRY_KEYSTORE_PASSWORD);
    return trusted == null && own == null
        ? null
        : context(trusted, own, password(config, ConfigKey.REGISTRY_KEYSTORE_PASSWORD));
  }

  static @Nullable SSLContext forElasticsearch(Config config) {
    return trusting(config, ConfigKey.ELASTIC_CA_FILE);
  }

  /** Trusts the PEM file that a key names; null if it names none. */
  public static @Nullable SSLContext trusting(Config config, ConfigKey caFile) {
    return config.find(caFile).isEmpty() ? null : context(pem(config, caFile), null, null);
  }

  private static SSLContext context(
      @Nullable KeyStore trusted, @Nullable KeyStore own, char @Nullable [] password) {
    try {
      TrustManagerFactory trust =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trust.init(trusted);
      KeyManagerFactory keys =
          KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
      keys.init(own, password);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
      return context;
    } catch (GeneralSecurityException e) {
      throw new BadInput("the TLS keys cannot be used: " + e.getMessage());
    }
  }

  /** JKS or PKCS #12; the JDK tells them apart. */
  private static KeyStore store(Config config, ConfigKey location, ConfigKey password) {
    try {
      return KeyStore.getInstance(new File(config.text(location)), password(config, password));
    } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
      throw config.error(location, "cannot be opened: " + e.getMessage());
    }
  }

  private static KeyStore pem(Config config, ConfigKey location) {
    try (InputStream in = Files.newInputStream(Path.of(config.text(location)))) {
      KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
      store.load(null, null);
      for (Certificate certificate :
          CertificateFactory.getInstance("X.509").generateCertificates(in)) {
        store.setCertificateEntry("ca-" + store.size(), certificate);
      }
      if (store.size() == 0) {
        throw config.error(location, "holds no certificate");
      }
      return store;
    } catch (IOException | GeneralSecurityException e) {
      throw config.error(location, "cannot be read as PEM certificates: " + Failures.describe(e));
    }
  }

  private static char @Nullable [] password(Config config, ConfigKey key) {
    return config.find(key).map(String::toCharArray).orElse(null);
  }
}
