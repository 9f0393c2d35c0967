package io.fabwatch.ingest.examples;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Simulated output in Cray MPICH's format. */
public final class CrayMpichOutput {
  private static final DateTimeFormatter CTIME =
      DateTimeFormatter.ofPattern("EEE MMM ppd HH:mm:ss uuuu", Locale.US).withZone(ZoneOffset.UTC);

  private CrayMpichOutput() {}

  /** The four lines with which a rank aborts on a Cassini error, dated in UTC. */
  public static List<String> stack(String job, int rank, String host, String code, Instant time) {
    return List.of(
        "MPICH ERROR [Rank "
            + rank
            + "] [job id "
            + job
            + ".0] ["
            + CTIME.format(time)
            + "] ["
            + host
            + "] - Abort(1616271) (rank "
            + rank
            + " in comm 0): Fatal error in PMPI_Waitall: Other MPI error, error stack:",
        "PMPI_Waitall(339)..............: MPI_Waitall(count=6, req_array=0x5000, status_array=0x1) failed",
        "MPIDI_Progress_test(89)........:",
        "MPIDI_OFI_handle_cq_error(1062): OFI poll failed (ofi_events.c:1064:MPIDI_OFI_handle_cq_error:Input/output error - "
            + code
            + ")");
  }

  /** One PTLTE_NOT_FOUND stack from each of the nodes {@code n1} to {@code nN}. */
  public static List<String> burst(String job, int nodes, Instant time) {
    return IntStream.rangeClosed(1, nodes)
        .boxed()
        .flatMap(node -> stack(job, node, "n" + node, "PTLTE_NOT_FOUND", time).stream())
        .toList();
  }
}
