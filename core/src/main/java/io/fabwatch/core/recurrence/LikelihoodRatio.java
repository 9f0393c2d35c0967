package io.fabwatch.core.recurrence;

import java.util.Arrays;

/**
 * How much better a faulty component explains some trials than chance does.
 *
 * <p>A faulty component causes some share of the errors in the jobs that run on it, and the rest
 * name any of a job's nodes. The ratio is averaged over a few such shares. In a healthy fabric its
 * mean stays 1 as trials are added, so it ever reaches R with a chance of at most 1/R, however
 * often it is looked at (Ville's inequality).
 */
final class LikelihoodRatio {
  private static final double[] SHARES = {0.1, 0.5, 0.9};
  private static final double[] PER_MISS =
      Arrays.stream(SHARES).map(s -> Math.log(1 - s)).toArray();

  private final double[] hits = new double[SHARES.length];

  /** What a hit adds, given its chance in a healthy fabric. */
  static double[] ofHit(double chance) {
    double[] hit = new double[SHARES.length];
    Arrays.setAll(hit, i -> Math.log(1 - SHARES[i] + SHARES[i] / chance));
    return hit;
  }

  void add(double[] hit) {
    for (int i = 0; i < hits.length; i++) {
      hits[i] += hit[i];
    }
  }

  /**
   * Takes so many misses and then a hit, and forgets what speaks for the component on balance
   * (Page's cumulative sum). No stretch that ends here then has a larger {@link #bound}, apart from
   * its first hit.
   */
  void addOrRestart(int misses, double[] hit) {
    for (int i = 0; i < hits.length; i++) {
      hits[i] = Math.max(0, hits[i] + misses * PER_MISS[i] + Math.max(0, hit[i]));
    }
  }

  /** The ratio's logarithm, after these hits and so many misses. */
  double log(int misses) {
    double most = bound(misses);
    double sum = 0;
    for (int i = 0; i < hits.length; i++) {
      sum += Math.exp(hits[i] + misses * PER_MISS[i] - most);
    }
    return most + Math.log(sum / hits.length);
  }

  /** At least {@link #log} and at most log 3 above it, at a fraction of its cost. */
  double bound(int misses) {
    double most = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < hits.length; i++) {
      most = Math.max(most, hits[i] + misses * PER_MISS[i]);
    }
    return most;
  }
}
