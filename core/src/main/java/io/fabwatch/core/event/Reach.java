package io.fabwatch.core.event;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.text.Words;

/** What a fabric error says of the far end. */
public enum Reach {
  /** It did not answer. */
  UNREACHABLE,
  /** It refused the connection, so it can be reached. */
  REFUSED,
  /** It hung up, or its endpoint is gone, so its node can be reached. */
  CLOSED,
  /** The fault is at the reporter. */
  LOCAL,
  UNKNOWN;

  /**
   * A code means the same in every library, and so knows better than the rule's detail {@code
   * reach}.
   */
  public static Reach of(Event event) {
    return switch (requireNonNullElse(event.code(), "")) {
      case "ECONNREFUSED" -> REFUSED;
      case "ECONNRESET",
          "EPIPE",
          "ENOTCONN",
          "UCS_ERR_CONNECTION_RESET",
          "PTLTE_NOT_FOUND",
          "VNI_NOT_FOUND",
          "ENTRY_NOT_FOUND" ->
          CLOSED;
      case "ETIMEDOUT",
          "EHOSTUNREACH",
          "EHOSTDOWN",
          "ENETUNREACH",
          "UNDELIVERABLE",
          "IBV_WC_RETRY_EXC_ERR" ->
          UNREACHABLE;
      case "IBV_WC_LOC_LEN_ERR",
          "IBV_WC_LOC_QP_OP_ERR",
          "IBV_WC_LOC_PROT_ERR",
          "IBV_WC_LOC_ACCESS_ERR",
          "IBV_WC_WR_FLUSH_ERR" ->
          LOCAL;
      // The far NIC itself sent these.
      case "IBV_WC_RNR_RETRY_EXC_ERR",
          "IBV_WC_REM_ACCESS_ERR",
          "IBV_WC_REM_OP_ERR",
          "IBV_WC_REM_INV_REQ_ERR" ->
          REFUSED;
      default ->
          Words.parse(Reach.class, event.details().getOrDefault("reach", "")).orElse(UNKNOWN);
    };
  }

  /** Whether naming a peer in such an error counts against that peer. */
  public boolean accuses() {
    return this == UNREACHABLE || this == UNKNOWN;
  }

  public boolean showsPeerGone() {
    return this == CLOSED || this == REFUSED;
  }
}
