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
public record Filter(
    @Nullable Instant from,
    @Nullable Instant to,
    @Nullable String cluster,
    List<String> jobs,
    @Nullable String host,
    @Nullable String signature) {
  public static final Filter ANY = new Filter(null, null, null, List.of(), null, null);

  public Filter during(@Nullable Instant start, @Nullable Instant end) {
    return new Filter(start, end, cluster, jobs, host, signature);
  }

  public Filter inCluster(@Nullable String name) {
    return new Filter(from, to, name, jobs, host, signature);
  }

  public Filter ofJob(List<String> ids) {
    return new Filter(from, to, cluster, ids, host, signature);
  }

  public Filter onHost(String name) {
    return new Filter(from, to, cluster, jobs, name, signature);
  }

  public Filter withSignature(String name) {
    return new Filter(from, to, cluster, jobs, host, name);
  }
}
