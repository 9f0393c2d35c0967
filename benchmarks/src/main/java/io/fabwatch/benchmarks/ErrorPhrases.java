package io.fabwatch.benchmarks;

import java.util.List;

/**
 * What an operator would give grep or SEC: 40 common phrases of errors, as extended regular
 * expressions.
 */
final class ErrorPhrases {
  static final List<String> ALL =
      List.of(
          "MPICH ERROR",
          "Fatal error in",
          "UCX  ERROR",
          "NCCL WARN",
          "ncclSystemError",
          "ncclRemoteError",
          "Segmentation fault",
          "Bus error",
          "Out of memory",
          "oom-kill",
          "DUE TO TIME LIMIT",
          "DUE TO NODE FAILURE",
          "srun: error",
          "slurmstepd: error",
          "MPI_ABORT",
          "Connection refused",
          "Connection reset by peer",
          "Connection timed out",
          "No route to host",
          "retry count exceeded",
          "RETRY EXCEEDED",
          "PTLTE_NOT_FOUND",
          "UNDELIVERABLE",
          "OFI poll failed",
          "PMIX ERROR",
          "CUDA error",
          "NVRM: Xid",
          "uncorrectable ECC",
          "Link down",
          "link is down",
          "most recent call last",
          "terminate called",
          "core dumped",
          "Permission denied",
          "No such file or directory",
          "Disk quota exceeded",
          "Input/output error",
          "Watchdog caught",
          "exited on signal",
          "Assertion");

  private ErrorPhrases() {}
}
