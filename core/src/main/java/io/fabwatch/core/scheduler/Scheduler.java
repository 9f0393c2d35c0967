package io.fabwatch.core.scheduler;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One batch scheduler's ways. {@link Schedulers} lists them all. */
public interface Scheduler {
  /** Its word in the configuration and in stored records, which must never change. */
  String name();

  /** Its name in a sentence. */
  String title();

  /** The id under which fabwatch keeps a job; empty if this scheduler writes no such id. */
  Optional<String> jobId(String written);

  /** The state that its reader found, in the words of {@link JobStates}; null if it says none. */
  @Nullable String state(String written);

  /**
   * The names that only this scheduler gives to a job's output, the narrowest first. The groups are
   * {@code job}, {@code index} (in an array), {@code step}, {@code host} and {@code rank}.
   */
  List<Pattern> fileNames();

  /** Whether it printed a message, which the rule {@code signature} recognised. */
  boolean printed(String signature, String message);

  /** The command that keeps new jobs off some nodes. */
  String drainCommand(Collection<String> nodes, String reason);

  /** Finds what {@link #drainCommand} wrote in a longer text. */
  Pattern drainCommandPattern();

  /** The command that prints a job's record for fabwatch to read. The id may be a placeholder. */
  String recordCommand(String jobId);

  /** How to launch a job so that each line shows its rank; empty if it has no launcher. */
  Optional<String> labelCommand();

  /** A sentence on where it records which node failed. */
  String whereFailedNodeIsNamed();
}
