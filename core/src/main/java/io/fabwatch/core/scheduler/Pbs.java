package io.fabwatch.core.scheduler;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** OpenPBS and PBS Professional. The subjob {@code 123[4].server} is kept as {@code 123_4}. */
final class Pbs implements Scheduler {
  private static final Pattern ID =
      Pattern.compile("(?<job>\\d{1,18})(?:\\[(?<index>\\d{1,18})])?(?:\\..*)?");

  /** Its other name, NAME.o123, is also that of Grid Engine and of many Slurm sites. */
  private static final List<Pattern> FILE_NAMES =
      List.of(
          Pattern.compile(
              "(?:^|/)(?<job>\\d+)(?:\\[(?<index>\\d+)\\])?\\.[^/]+\\.(?:OU|ER)(?:\\.gz|\\.bz2|\\.zst)?$"));

  private static final Pattern DRAIN = Pattern.compile("pbsnodes -o -C '[^']*'(?: '[^']*')+");

  @Override
  public String name() {
    return "pbs";
  }

  @Override
  public String title() {
    return "PBS";
  }

  @Override
  public Optional<String> jobId(String written) {
    Matcher id = ID.matcher(written);
    return id.matches()
        ? Optional.of(id.group("job") + (id.group("index") == null ? "" : "_" + id.group("index")))
        : Optional.empty();
  }

  /** {@code written} is an accounting record's type and any exit status, such as "E-29". */
  @Override
  public @Nullable String state(String written) {
    return switch (written) {
      case "S" -> JobStates.RUNNING;
      case "E" -> null;
      case "E0" -> JobStates.COMPLETED;
      // JOB_EXEC_KILL_WALLTIME.
      case "E-29" -> JobStates.TIMEOUT;
      // JOB_EXEC_RERUN_SIS_FAIL and JOB_EXEC_RERUN_MS_FAIL: a sister, or the first node, was lost.
      case "E-14", "R-14", "E-20", "R-20" -> JobStates.NODE_FAIL;
      default -> written.startsWith("R") ? JobStates.REQUEUED : JobStates.FAILED;
    };
  }

  @Override
  public List<Pattern> fileNames() {
    return FILE_NAMES;
  }

  @Override
  public boolean printed(String signature, String message) {
    return signature.startsWith("pbs.") || message.contains("PBS: job killed");
  }

  /** pbsnodes takes no hostlist. */
  @Override
  public String drainCommand(Collection<String> nodes, String reason) {
    return "pbsnodes -o -C '"
        + reason
        + "' "
        + nodes.stream().sorted().collect(joining("' '", "'", "'"));
  }

  @Override
  public Pattern drainCommandPattern() {
    return DRAIN;
  }

  @Override
  public String recordCommand(String jobId) {
    return "grep -hF ';"
        + jobId.replaceFirst("_(\\d+)$", "[$1]")
        + ".' $PBS_HOME/server_priv/accounting/*";
  }

  @Override
  public Optional<String> labelCommand() {
    return Optional.empty();
  }

  @Override
  public String whereFailedNodeIsNamed() {
    return "The PBS server's log names the node, as does the MoM log of the job's first node.";
  }
}
