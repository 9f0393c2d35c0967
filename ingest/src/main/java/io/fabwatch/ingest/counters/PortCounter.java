package io.fabwatch.ingest.counters;

/**
 * The counters that tell of a cable, the most telling first. Those of congestion, such as
 * PortXmitWait and PortXmitDiscards, rise on sound links too, and are left out on purpose.
 */
enum PortCounter {
  /** A reboot takes a link down two or three times. */
  LINK_DOWNED("LinkDownedCounter", "link_downed", "link drop", 4, 255),
  SYMBOL_ERRORS("SymbolErrorCounter", "symbol_error", "symbol error", 120, 65_535),
  INTEGRITY_ERRORS(
      "LocalLinkIntegrityErrors", "local_link_integrity_errors", "link integrity error", 0, 15),
  RECOVERIES("LinkErrorRecoveryCounter", "link_error_recovery", "link retraining", 30, 255),
  RECEIVE_ERRORS("PortRcvErrors", "port_rcv_errors", "receive error", 600, 65_535),
  UNCORRECTED_CODEWORDS(
      "hni_pcs_uncorrected_cw",
      "hni_pcs_uncorrected_cw",
      "uncorrected codeword",
      3600,
      Long.MAX_VALUE);

  /** Its name in the output of ibqueryerrors, and in events. */
  final String printed;

  /** Its name in sysfs, and in stored samples. */
  final String file;

  /** One of what it counts. */
  final String noun;

  /** The most by which it rises in an hour on a sound link. */
  final long defaultLimit;

  /** Where it stops counting, unless the port has extended counters. */
  final long ceiling;

  PortCounter(String printed, String file, String noun, long defaultLimit, long ceiling) {
    this.printed = printed;
    this.file = file;
    this.noun = noun;
    this.defaultLimit = defaultLimit;
    this.ceiling = ceiling;
  }
}
