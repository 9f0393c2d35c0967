package io.fabwatch.local.simulate;

import java.util.List;
import java.util.Random;

/** Simulated output of healthy applications, with some lines that only look like trouble. */
final class HealthyOutput {
  /** {@code #} stands for a whole number, and {@code ~} for a measurement. */
  private static final List<String> ORDINARY =
      List.of(
          "    #   ~   ~   ~   ~   ~",
          "step # dt = ~ time = ~ max divergence ~ cfl ~",
          "  iter # residual norm ~ relative error ~ (tolerance 1.0e-08)",
          "DAV:  #    ~   ~   ~  #   ~",
          "Timing for main: time 2024-07-01_06:00:00 on domain   1:    ~ elapsed seconds",
          "[rank #] epoch # | batch #/# | loss ~ | lr ~ | grad norm ~ | # tokens/s",
          "INFO checkpoint written to /scratch/project_#/run/restart_#.h5 (# MB in ~ s)",
          "#: halo exchange took ~ ms, compute ~ ms, imbalance ~",
          "Neighbor list builds = #, dangerous builds = 0, memory per process = ~ Mbytes",
          "level # regrid: # boxes, # cells, ~ of the domain is refined",
          "     total energy              =    ~ Ry, estimated scf accuracy < ~ Ry",
          "2025-03-04 05:06:07,# - trainer - DEBUG - reading shard # of the input dataset");

  private static final List<String> NEAR_MISSES =
      List.of(
          "nid00#:#:# [0] NCCL INFO Channel 0/0 : 3[3] -> 4[0] [send] via NET/AWS Libfabric/2",
          "MPICH Slingshot Network Summary: 0 network timeouts",
          "PE 0:   MPICH_OFI_CXI_COUNTER_REPORT                   = #",
          "WARNING: the linear solver failed to converge in # iterations; error = ~",
          "libfabric:#:#::cxi:core:cxip_env_init():#<info> nid00#: FI_CXI_RX_MATCH_MODE=hybrid",
          "[~] [nid00#:#:0]     ucp_context.c:# UCX  INFO  Version 1.16.0 is loaded",
          "Connection timeout for the monitoring socket is set to # s",
          "UserWarning: MPI_Allreduce on a buffer of # elements may be slow, see the error log");

  private final Random random;

  HealthyOutput(Random random) {
    this.random = random;
  }

  /** One line in a hundred is a near miss. */
  String next() {
    List<String> templates = random.nextInt(100) == 0 ? NEAR_MISSES : ORDINARY;
    String template = templates.get(random.nextInt(templates.size()));
    StringBuilder line = new StringBuilder(128);
    for (int i = 0; i < template.length(); i++) {
      switch (template.charAt(i)) {
        case '#' -> line.append(1000 + random.nextInt(9000));
        case '~' ->
            line.append(random.nextInt(100)).append('.').append(100_000 + random.nextInt(900_000));
        default -> line.append(template.charAt(i));
      }
    }
    return line.toString();
  }
}
