package io.fabwatch.core.scheduler;

import io.fabwatch.core.node.Hostlist;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Slurm, whose ids and states fabwatch keeps as sacct prints them. */
final class Slurm implements Scheduler {
  private static final Pattern ID = Pattern.compile("\\d{1,18}(?:[_+]\\d{1,18})?");

  /** Outside an array, Slurm writes 4294967294 for the index. */
  private static final String OUTPUT =
      "(?:^|/)slurm-(?<job>\\d++)(?:_4294967294|_0*(?<index>\\d+))?";

  private static final List<Pattern> FILE_NAMES =
      List.of(
          Pattern.compile(
              OUTPUT + "\\.(?<step>\\d+)-(?<host>[^/]+)-(?<rank>\\d+)\\.(?:out|err)[^/]*$"),
          Pattern.compile(OUTPUT + "(?:\\.(?<step>\\d+)(?=\\.))?\\b[^/]*$"));

  private static final Pattern DRAIN =
      Pattern.compile("scontrol update NodeName='[^']*' State=DRAIN Reason='[^']*'");

  @Override
  public String name() {
    return "slurm";
  }

  @Override
  public String title() {
    return "Slurm";
  }

  @Override
  public Optional<String> jobId(String written) {
    return Optional.of(written).filter(ID.asMatchPredicate());
  }

  /** sacct writes "CANCELLED by 1001". */
  @Override
  public String state(String written) {
    return written.replaceFirst(" .*", "").toUpperCase(Locale.ROOT);
  }

  @Override
  public List<Pattern> fileNames() {
    return FILE_NAMES;
  }

  @Override
  public boolean printed(String signature, String message) {
    return signature.startsWith("slurm.");
  }

  @Override
  public String drainCommand(Collection<String> nodes, String reason) {
    return "scontrol update NodeName='"
        + Hostlist.compress(nodes)
        + "' State=DRAIN Reason='"
        + reason
        + "'";
  }

  @Override
  public Pattern drainCommandPattern() {
    return DRAIN;
  }

  @Override
  public String recordCommand(String jobId) {
    return "sacct -P -j " + jobId + " --format=JobID,User,State,Start,End,NodeList";
  }

  @Override
  public Optional<String> labelCommand() {
    return Optional.of("srun --label");
  }

  @Override
  public String whereFailedNodeIsNamed() {
    return "slurmctld's log names the node, as does sacct's FailedNode column from Slurm 23.02.";
  }
}
