package io.fabwatch.core.scheduler;

import io.fabwatch.core.node.Hostlist;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Flux. A job's id has several spellings (RFC 19), and is kept in decimal. */
final class Flux implements Scheduler {
  private static final String BASE58 = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
  private static final String F58 = "[ƒf][" + BASE58 + "]{1,11}";
  private static final Pattern F58_ID = Pattern.compile(F58);
  private static final Pattern DECIMAL_ID = Pattern.compile("\\d{1,20}");
  private static final Pattern HEX_ID =
      Pattern.compile("0x\\p{XDigit}{1,16}|\\p{XDigit}{4}(?:\\.\\p{XDigit}{4}){3}");

  /** A plain f also starts words, so it counts only in Flux's own name and before a real length. */
  private static final List<Pattern> FILE_NAMES =
      List.of(
          Pattern.compile(
              "(?:(?:^|/)flux-(?=f\\w*[\\dA-Z])(?=\\w{6})|(?=ƒ))(?<job>" + F58 + ")\\.[^/]*$"));

  private static final Pattern DRAIN = Pattern.compile("flux resource drain '[^']*' '[^']*'");

  @Override
  public String name() {
    return "flux";
  }

  @Override
  public String title() {
    return "Flux";
  }

  @Override
  public Optional<String> jobId(String written) {
    if (HEX_ID.matcher(written).matches()) {
      return Optional.of(new BigInteger(written.replaceAll("^0x|\\.", ""), 16).toString());
    }
    if (!F58_ID.matcher(written).matches()) {
      return Optional.of(written).filter(DECIMAL_ID.asMatchPredicate());
    }
    BigInteger id = BigInteger.ZERO;
    for (int i = 1; i < written.length(); i++) {
      id =
          id.multiply(BigInteger.valueOf(58))
              .add(BigInteger.valueOf(BASE58.indexOf(written.charAt(i))));
    }
    return Optional.of(id.toString());
  }

  /** {@code written} is a job's result, or "node-failure" if an exception of that type ended it. */
  @Override
  public String state(String written) {
    return switch (written) {
      case "CANCELED" -> JobStates.CANCELLED;
      case "node-failure" -> JobStates.NODE_FAIL;
      default -> written;
    };
  }

  @Override
  public List<Pattern> fileNames() {
    return FILE_NAMES;
  }

  @Override
  public boolean printed(String signature, String message) {
    return signature.startsWith("flux.")
        || message.contains("job.exception ")
        || message.contains("flux-job: ");
  }

  @Override
  public String drainCommand(Collection<String> nodes, String reason) {
    return "flux resource drain '" + Hostlist.compress(nodes) + "' '" + reason + "'";
  }

  @Override
  public Pattern drainCommandPattern() {
    return DRAIN;
  }

  @Override
  public String recordCommand(String jobId) {
    return "flux jobs --json " + jobId;
  }

  @Override
  public Optional<String> labelCommand() {
    return Optional.of("flux run --label-io");
  }

  @Override
  public String whereFailedNodeIsNamed() {
    return "The job's exception names the node, and flux job eventlog prints it.";
  }
}
