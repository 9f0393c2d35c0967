package io.fabwatch.history;

import org.jspecify.annotations.Nullable;

/**
 * How often one kind of message broke the jobs that ran on one version.
 *
 * @param message a code or a signature
 * @param value null for the jobs whose nodes differed in it, or lack it in the inventory
 * @param rate leaves out the jobs that were themselves at fault
 * @param ownFault the jobs that printed it after a failure of their own, such as a crash
 */
public record VersionRate(
    String message,
    String cluster,
    String attribute,
    @Nullable String value,
    Rate rate,
    int ownFault) {
  VersionRate plus(VersionRate other) {
    return new VersionRate(
        message, cluster, attribute, value, rate.plus(other.rate), ownFault + other.ownFault);
  }
}
