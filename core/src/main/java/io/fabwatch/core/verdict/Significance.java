package io.fabwatch.core.verdict;

import java.util.Set;
import org.apache.commons.math3.distribution.HypergeometricDistribution;
import org.apache.commons.math3.special.Gamma;

/** How likely a pattern is by chance. */
final class Significance {
  /** Columns that name a node or a NIC, and so cannot be shared by a cohort. */
  static final Set<String> IDENTIFIERS =
      Set.of(
          "nic_address",
          "ip",
          "lid",
          "gid",
          "mac",
          "xname",
          "alias",
          "nid",
          "pci",
          "netdev",
          "cabled_as",
          "nic_serial");

  private Significance() {}

  /**
   * Fisher's one-sided test: that {@code hits} or more of {@code drawn} are among the {@code
   * marked}.
   */
  static double ofConcentration(int population, int marked, int drawn, int hits) {
    // No sampling is done, so it needs no random generator.
    return new HypergeometricDistribution(
            null, population, Math.min(marked, population), Math.min(drawn, population))
        .upperCumulativeProbability(hits);
  }

  /** The Poisson tail: that {@code seen} or more happen where {@code expected} usually do. */
  static double ofSurge(double expected, int seen) {
    return expected == 0 ? 0 : Gamma.regularizedGammaP(seen, expected);
  }
}
