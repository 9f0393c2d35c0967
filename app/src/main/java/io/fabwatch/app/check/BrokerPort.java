package io.fabwatch.app.check;

import io.fabwatch.core.text.Failures;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.util.Optional;
import org.apache.kafka.common.utils.Utils;

/** A broker's port, tried without Kafka's client, which reports every such fault as a timeout. */
record BrokerPort(String host, int port) {
  private static final int TIMEOUT_MILLIS = 10_000;
  private static final int TLS_ALERT = 21;

  /** ApiVersions, version 0: the request with which any client may begin. */
  private static final byte[] GREETING = {0, 0, 0, 10, 0, 18, 0, 0, 0, 0, 0, 1, -1, -1};

  /** From {@code HOST:PORT}, which may follow a listener's name. */
  static BrokerPort of(String address) {
    return new BrokerPort(Utils.getHost(address), Utils.getPort(address));
  }

  /** Why a client cannot use it; empty if nothing is known against it. */
  Optional<CheckResult> fault(boolean clientUsesTls, String remedy) {
    String subject = "Kafka at " + this;
    try (Socket socket = new Socket()) {
      socket.connect(new InetSocketAddress(host, port), TIMEOUT_MILLIS);
      if (clientUsesTls) {
        return Optional.empty();
      }
      socket.setSoTimeout(TIMEOUT_MILLIS);
      socket.getOutputStream().write(GREETING);
      int first = socket.getInputStream().read();
      return first == 0
          ? Optional.empty()
          : Optional.of(
              CheckResult.failure(
                  subject,
                  first == TLS_ALERT ? "expects TLS" : "does not answer as Kafka without TLS does",
                  "set kafka.security.protocol to SSL or SASL_SSL, or use another port"));
    } catch (UnknownHostException e) {
      return Optional.of(CheckResult.failure(subject, "unknown host", remedy));
    } catch (IOException | IllegalArgumentException e) {
      return Optional.of(
          CheckResult.failure(subject, "unreachable: " + Failures.describe(e), remedy));
    }
  }

  @Override
  public String toString() {
    return Utils.formatAddress(host, port);
  }
}
