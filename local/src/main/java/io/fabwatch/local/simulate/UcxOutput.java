package io.fabwatch.local.simulate;

import java.time.Instant;
import java.util.List;

/** Simulated output in UCX's format. */
public final class UcxOutput {
  private UcxOutput() {}

  /** The two lines with which a labelled rank gives up on the peer at a LID. */
  public static List<String> retriesExceeded(int rank, String host, int lid, Instant time) {
    String head =
        rank
            + ": ["
            + time.getEpochSecond()
            + ".000123] ["
            + host
            + ":"
            + (20_000 + rank)
            + ":0]     ib_mlx5_log.c:177  UCX  ERROR ";
    return List.of(
        head + "Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)",
        head
            + "RC QP 0x1a2 wqe[7]: SEND --e [inl len 10] [rqpn 0x2b dlid="
            + lid
            + " sl=0 port=1]");
  }
}
