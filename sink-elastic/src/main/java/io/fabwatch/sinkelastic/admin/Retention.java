package io.fabwatch.sinkelastic.admin;

import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Drops an installation's monthly indices once all of their month is too old. */
public final class Retention {
  /** An index is not dropped in its first days, so that someone can read the warning. */
  public static final Duration GRACE = Duration.ofDays(7);

  private static final Logger LOG = LoggerFactory.getLogger(Retention.class);

  private final ElasticClient elastic;
  private final Indices indices;
  private final Map<Topic, Duration> keep;
  private final Set<String> warned = new HashSet<>();

  /** A kind that is not in {@code keep} is kept forever. */
  public Retention(ElasticClient elastic, Indices indices, Map<Topic, Duration> keep) {
    this.elastic = elastic;
    this.indices = indices;
    this.keep = keep;
  }

  /** Returns the indices that it dropped. */
  public List<String> sweep(Instant now) throws IOException {
    List<String> dropped = new ArrayList<>();
    for (Map.Entry<Topic, Duration> kind : keep.entrySet()) {
      String key = "retention." + Words.of(kind.getKey());
      for (Indices.Monthly index : indices.list(elastic, kind.getKey())) {
        Instant end = index.month().plusMonths(1).atDay(1).atStartOfDay().toInstant(ZoneOffset.UTC);
        if (end.plus(kind.getValue()).isAfter(now)) {
          continue;
        }
        Instant due = index.created().plus(GRACE);
        if (!due.isAfter(now)) {
          LOG.warn("dropping {}, which is past {}", index.name(), key);
          elastic.call("DELETE", "/" + index.name() + "?ignore_unavailable=true", null);
          dropped.add(index.name());
        } else if (warned.add(index.name() + due)) {
          LOG.warn(
              "{} is new, but its month is past {}; it will be dropped after {}",
              index.name(),
              key,
              due);
        }
      }
    }
    return dropped;
  }
}
