package io.fabwatch.history;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a {@link ComparisonRequest}. In a baseline, every later rate is {@link Rate#NONE}.
 *
 * @param request spelt as the inventory spells it
 * @param mixed jobs whose nodes had different values, or that ran across the date
 * @param other jobs whose nodes had neither value
 * @param unknown jobs on nodes for which the inventory had no value
 * @param inService empty but in a baseline
 */
public record Comparison(
    ComparisonRequest request,
    RateRatio overall,
    Rate mixed,
    Rate other,
    Rate unknown,
    List<BySignature> signatures,
    List<BySize> sizes,
    List<ByCluster> clusters,
    Trend trend,
    List<InService> inService,
    Coverage coverage,
    List<String> warnings) {

  /** What became of a signature. All but {@code UNCLEAR} are beyond chance. */
  public enum Change {
    GONE,
    NEW,
    BETTER,
    WORSE,
    UNCLEAR
  }

  /** The jobs that failed with one kind of message, among all jobs. */
  public record BySignature(String signature, @Nullable String code, RateRatio rateRatio) {
    public Change change() {
      return switch (rateRatio.conclusion()) {
        case LOWER -> rateRatio.after().failed() == 0 ? Change.GONE : Change.BETTER;
        case HIGHER -> rateRatio.before().failed() == 0 ? Change.NEW : Change.WORSE;
        default -> Change.UNCLEAR;
      };
    }
  }

  /** The jobs of at least {@code fewestNodes}, and fewer than twice as many. */
  public record BySize(int fewestNodes, RateRatio rateRatio) {
    public String nodes() {
      return fewestNodes <= 1 ? "" + fewestNodes : fewestNodes + "-" + (2 * fewestNodes - 1);
    }
  }

  /** One cluster's jobs, compared as they would be if it alone were asked for. */
  public record ByCluster(String cluster, RateRatio rateRatio) {}

  public String beforeName() {
    return request.at() != null ? "before " + request.at() : requireNonNull(request.before());
  }

  public String afterName() {
    return request.at() != null ? "after " + request.at() : requireNonNullElse(request.after(), "");
  }
}
