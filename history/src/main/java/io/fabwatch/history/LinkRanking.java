package io.fabwatch.history;

import io.fabwatch.core.action.Repair;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every link and switch that has failed, worst first. */
public record LinkRanking(List<Row> links, List<Row> switches) {
  /**
   * One part's record.
   *
   * @param names a switch's name, or a link's ends
   * @param faults its incidents. A link that flaps without a pause is one
   * @param jobs the jobs that those hurt
   * @param candidate the incidents that list it among several; they count towards nothing else
   * @param chance that any of its cluster's links, or switches, would fail this often by luck
   * @param repair its latest. Everything else is counted from then on
   */
  public record Row(
      String cluster,
      List<String> names,
      int faults,
      int jobs,
      int candidate,
      double chance,
      boolean flagged,
      boolean down,
      @Nullable Instant lastFault,
      @Nullable Repair repair,
      int faultsBeforeRepair) {}
}
