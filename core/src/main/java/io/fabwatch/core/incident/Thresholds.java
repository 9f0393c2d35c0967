package io.fabwatch.core.incident;

/**
 * How much evidence each verdict needs.
 *
 * @param wideNodes this many reporters are job-wide in any job
 * @param wideShare so is this share of a job's nodes, if they are at least {@code wideMinNodes}
 * @param peerReporters this many hosts, and {@code peerShare} of those that name a peer, must agree
 *     on it
 * @param lonePeers a node alone in failing to reach this many peers is the suspect
 * @param cohortNodes this many nodes must fail, and {@code cohortShare} of them share a value
 * @param switchNodes this many nodes of a switch must be afflicted
 * @param fabricUsers this many users' jobs must fail at once
 * @param significance how unlikely a pattern must be by chance, after correction
 */
public record Thresholds(
    int wideNodes,
    int wideMinNodes,
    double wideShare,
    int peerReporters,
    double peerShare,
    int lonePeers,
    int cohortNodes,
    double cohortShare,
    int switchNodes,
    int fabricUsers,
    double significance) {

  public static final Thresholds DEFAULT =
      new Thresholds(20, 4, 0.5, 2, 0.66, 2, 3, 0.9, 3, 3, 0.01);
}
