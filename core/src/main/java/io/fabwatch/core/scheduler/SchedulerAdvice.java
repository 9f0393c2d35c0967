package io.fabwatch.core.scheduler;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The steps of advice that depend on the scheduler.
 *
 * @param scheduler null where nothing shows one; the steps then name no command
 */
public record SchedulerAdvice(@Nullable Scheduler scheduler) {
  private static final Pattern SENTENCE_GAP = Pattern.compile("(?<=\\.) ");

  /** The scheduler's name, as it is stored. */
  public @Nullable String name() {
    return scheduler == null ? null : scheduler.name();
  }

  /** A command for a person to consider. Host names hold nothing that a shell would act on. */
  public String drain(Collection<String> nodes, String reason) {
    String them = nodes.size() == 1 ? "it" : "them";
    return "To keep jobs off "
        + them
        + (scheduler == null
            ? ", drain " + them + " in the scheduler."
            : ": " + scheduler.drainCommand(nodes, "fabwatch: " + reason));
  }

  /** Asks for a job's record. A log can give any text as the id, so only a plain one is quoted. */
  public String addRecord(@Nullable String jobId) {
    String step = "Add the job's record, which gives its size and its nodes' kernel lines";
    return scheduler == null
        ? step + "."
        : step
            + ": "
            + scheduler.recordCommand(jobId != null && jobId.matches("[\\d_]+") ? jobId : "JOBID");
  }

  /** Completes "run with ...", for output in which each line shows its rank. */
  public String rankLabels() {
    return Optional.ofNullable(scheduler)
        .flatMap(Scheduler::labelCommand)
        .orElse("the launcher's option to label output");
  }

  public String findFailedNode() {
    return scheduler == null
        ? "The scheduler's log names the node."
        : scheduler.whereFailedNodeIsNamed();
  }

  /** The catalogue's advice, less each sentence such as "With Slurm, ..." that does not apply. */
  public String applicable(String advice) {
    return SENTENCE_GAP.splitAsStream(advice).filter(this::applies).collect(joining(" "));
  }

  private boolean applies(String sentence) {
    return Schedulers.ALL.stream()
        .filter(each -> sentence.startsWith("With " + each.title() + ", "))
        .allMatch(each -> each.equals(scheduler));
  }
}
