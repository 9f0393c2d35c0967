package io.fabwatch.console.bundle;

import io.fabwatch.history.JobSelection;
import io.fabwatch.ingest.text.BadInput;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a vendor case is about: one incident, or else the codes and signatures of the selection.
 *
 * @param keepNames whether to leave users' names and paths as they are
 */
public record CaseRequest(@Nullable String incident, JobSelection selection, boolean keepNames) {
  public CaseRequest {
    if ((incident == null) == (selection.codes().isEmpty() && selection.signatures().isEmpty())) {
      throw new BadInput("a bundle is about either an incident, or a code or signature");
    }
    if (!selection.users().isEmpty() || !selection.partitions().isEmpty()) {
      throw new BadInput("a bundle is about the whole cluster, and takes no user or partition");
    }
  }

  List<String> messages() {
    return Stream.concat(selection.codes().stream(), selection.signatures().stream())
        .distinct()
        .toList();
  }

  /** All jobs of the period, whatever they printed. */
  JobSelection jobs(@Nullable String cluster) {
    return new JobSelection(
        cluster, List.of(), List.of(), List.of(), List.of(), selection.from(), selection.to());
  }
}
