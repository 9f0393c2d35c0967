package io.fabwatch.schemas.registry;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * How to reach a schema registry.
 *
 * @param urls tried in turn
 * @param userInfo {@code user:password} for basic authentication
 * @param autoRegister whether a schema that the registry lacks may be added
 * @param patience how long to retry an outage before reporting it
 */
public record RegistrySettings(
    List<URI> urls,
    @Nullable String userInfo,
    boolean autoRegister,
    @Nullable SSLContext tls,
    Duration patience) {

  public RegistrySettings registering() {
    return new RegistrySettings(urls, userInfo, true, tls, patience);
  }

  /** Tries each URL once. */
  public RegistrySettings impatient() {
    return new RegistrySettings(urls, userInfo, autoRegister, tls, Duration.ZERO);
  }

  /** Leaves the password out. */
  @Override
  public String toString() {
    return urls.toString();
  }
}
