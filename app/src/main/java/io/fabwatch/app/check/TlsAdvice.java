package io.fabwatch.app.check;

import java.util.Optional;
import java.util.regex.Pattern;

/** What to do about a failed handshake. The JDK tells the cases apart only in its messages. */
final class TlsAdvice {
  private TlsAdvice() {}

  static Optional<String> on(String failure, String trustKey) {
    if (mentions(failure, "NotAfter|NotBefore|validity check failed")) {
      return Optional.of("renew the server's certificate, or correct this machine's clock");
    }
    if (mentions(failure, "PKIX|certification path")) {
      return Optional.of(
          "set " + trustKey + " to the authority that signed the server's certificate");
    }
    if (mentions(failure, "subject alternative|No name matching|does not match the certificate")) {
      return Optional.of("address the server by a name that its certificate holds");
    }
    if (mentions(failure, "Unrecognized SSL message|plaintext connection")) {
      return Optional.of("the server does not use TLS on this port; turn that on, or use http://");
    }
    return Optional.empty();
  }

  private static boolean mentions(String failure, String pattern) {
    return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(failure).find();
  }
}
