package io.fabwatch.sinkelastic.query;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Conditions that both events and incidents can meet. Null means "any".
 *
 * @param jobs the ids by which one job is known; empty for any job
 * @param signature a rule's id, or a code
 */
public record SearchFilter(
    @Nullable Instant from,
    @Nullable Instant to,
    @Nullable String cluster,
    List<String> jobs,
    @Nullable String host,
    @Nullable String signature) {
  public static final SearchFilter ANY = new SearchFilter(null, null, null, List.of(), null, null);

  public SearchFilter during(@Nullable Instant start, @Nullable Instant end) {
    return new SearchFilter(start, end, cluster, jobs, host, signature);
  }

  public SearchFilter inCluster(@Nullable String name) {
    return new SearchFilter(from, to, name, jobs, host, signature);
  }

  public SearchFilter ofJob(List<String> ids) {
    return new SearchFilter(from, to, cluster, ids, host, signature);
  }

  public SearchFilter onHost(String name) {
    return new SearchFilter(from, to, cluster, jobs, name, signature);
  }

  public SearchFilter withSignature(String name) {
    return new SearchFilter(from, to, cluster, jobs, host, name);
  }
}
